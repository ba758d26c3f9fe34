import * as v from 'valibot';
import type { RuleExample } from '$lib/core/rules/rule';
import type { Piece } from '$lib/kit/saving/piece.svelte';
import { field, holding, type SavedForm } from '$lib/kit/saving/saved';
import { textPiece } from '$lib/kit/saving/text-work';

/** What each kind of rule is called on the shelf. */
const NOUNS = { encoding: 'graph encoding', setter: 'setter' };

/** A rule's source text, which is the user's work whether or not it runs. It starts as the first example. */
export class RuleText {
  source = $state('');
  readonly work: Piece<string>;
  /** The source as a field of a page's saved form. */
  readonly saved: SavedForm;

  constructor(
    kind: keyof typeof NOUNS,
    readonly examples: readonly RuleExample[],
  ) {
    this.source = examples[0].source;
    const [get, set] = [() => this.source, (source: string) => (this.source = source)];
    const sources = examples.map(({ source }) => source);
    this.work = textPiece(NOUNS[kind], get, set, sources);
    this.saved = holding(field(v.string(), get, set), { source: this.work });
  }

  /** The example that it holds, if it is unchanged. */
  get example(): RuleExample | undefined {
    return this.examples.find(({ source }) => source === this.source);
  }
}
