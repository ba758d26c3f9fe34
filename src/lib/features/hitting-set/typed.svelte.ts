import * as v from 'valibot';
import type { Piece } from '$lib/kit/saving/piece.svelte';
import { field, holding, type SavedForm } from '$lib/kit/saving/saved';
import { textPiece } from '$lib/kit/saving/text-work';
import { catchInputError } from '$lib/kit/ui/catch-input-error';

/** An instance that is typed as text. While the text cannot be read, the last valid instance stays in use. */
export class Typed<Instance extends object = object> {
  /** What the field shows. */
  text = $state('');
  /** Why the last text or file could not be read. */
  problem = $state<string>();
  #accepted: { readonly text: string; readonly instance: Instance };

  /** The shelf keeps what the field shows, even if that cannot be read yet. */
  readonly work: Piece<string>;
  readonly saved: SavedForm<string>;

  /**
   * `read` throws an InputError. `onChanged` is called for a new instance, but not for a new comment or space.
   * The shelf calls the work by `noun`, and takes none of the `examples`.
   */
  constructor(
    text: string,
    private readonly read: (text: string) => Instance,
    private readonly onChanged: () => void,
    { noun, examples } = { noun: 'text', examples: [text] },
  ) {
    this.text = text;
    this.#accepted = $state.raw({ text, instance: read(text) });
    this.work = textPiece(
      noun,
      () => this.text,
      (text) => this.type(text),
      examples,
    );
    const form = field(
      v.string(),
      () => this.#accepted.text,
      (text) => this.#accept(text, read(text)),
    );
    this.saved = holding(form, { text: this.work });
  }

  get instance(): Instance {
    return this.#accepted.instance;
  }

  type(text: string): void {
    this.work.edit(() => {
      this.text = text;
      this.load(text);
    });
  }

  /** A text that cannot be read leaves the field as it is. */
  load(text: string, fileName?: string): void {
    const { instance, problem } = catchInputError(() => ({ instance: this.read(text) }));
    if (instance) this.work.bringIn(() => this.#accept(text, instance), fileName);
    else this.problem = problem;
  }

  #accept(text: string, instance: Instance): void {
    const isSame = JSON.stringify(instance) === JSON.stringify(this.instance);
    this.#accepted = { text, instance: isSame ? this.instance : instance };
    [this.text, this.problem] = [text, undefined];
    if (!isSame) this.onChanged();
  }
}
