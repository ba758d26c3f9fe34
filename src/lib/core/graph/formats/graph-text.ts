/** A file's text in the forms that its readers ask for, each worked out once. */
import { contentLines, type Line } from '../../text/lines.ts';
import { layoutOf, listingOf, type Layout, type Listing } from './layout.ts';

const OPENING_LENGTH = 100_000;
/** A Markdown code fence, which often comes along when an example is copied. */
const CODE_FENCE = /^(?:```[a-z]{0,11}|~~~[a-z]{0,11})[ \t]*$/gm;
const COMMENTS = /^(?:\s+|(?:\/\/|#).*|\/\*[^]*?\*\/)*/;

export class GraphText {
  readonly text: string;
  /** The start of the text, past any comments. */
  readonly opening: string;
  #lines?: Line[];
  #listing?: Listing;
  #layout?: Layout;

  constructor(text: string) {
    this.text = text.replace(/^\uFEFF/, '').replace(CODE_FENCE, '');
    this.opening = this.text.slice(0, OPENING_LENGTH).replace(COMMENTS, '');
  }

  get lines(): Line[] {
    return (this.#lines ??= contentLines(this.text));
  }

  get listing(): Listing {
    return (this.#listing ??= listingOf(this.text));
  }

  get layout(): Layout {
    return (this.#layout ??= layoutOf(this.listing));
  }
}
