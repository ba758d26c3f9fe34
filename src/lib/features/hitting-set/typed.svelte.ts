import * as v from 'valibot';
import type { Reading } from '$lib/core/text/typed-list';
import type { Piece } from '$lib/kit/saving/piece.svelte';
import { field, holding, type SavedForm } from '$lib/kit/saving/saved';
import { textPiece } from '$lib/kit/saving/text-work';
import { catchInputError } from '$lib/kit/ui/catch-input-error';

/** An instance that is typed as text. The text is what is saved, whether or not it can be read. */
export class Typed<Instance extends object = object> {
  /** What the field shows. */
  text = $state('');
  /** Why the text cannot be read. */
  problem = $state<string>();
  #reading: Reading<Instance>;

  readonly work: Piece<string>;
  readonly saved: SavedForm<string>;

  /**
   * `read` throws an InputError. `onChanged` is called for a new instance, but not for a new comment or space.
   * The shelf calls the work by `noun`, and takes none of the `examples`.
   */
  constructor(
    text: string,
    private readonly read: (text: string) => Reading<Instance>,
    private readonly onChanged: () => void,
    { noun, examples } = { noun: 'text', examples: [text] },
  ) {
    this.text = text;
    this.#reading = $state.raw(read(text));
    const [get, set] = [() => this.text, (text: string) => this.#show(text)];
    this.work = textPiece(noun, get, set, examples);
    this.saved = holding(field(v.string(), get, set), { text: this.work });
  }

  /** While there is a `problem` this is the last instance that could be read, which only the editor may show. */
  get instance(): Instance {
    return this.#reading.instance;
  }

  get notes(): readonly string[] {
    return this.problem ? [] : this.#reading.notes;
  }

  type(text: string): void {
    this.work.edit(() => this.#show(text));
  }

  load(text: string, fileName?: string): void {
    this.work.bringIn(() => this.#show(text), fileName);
  }

  problemWith(text: string): string | undefined {
    return catchInputError(() => ({ reading: this.read(text) })).problem;
  }

  #show(text: string): void {
    const { reading, problem } = catchInputError(() => ({ reading: this.read(text) }));
    [this.text, this.problem] = [text, problem];
    if (!reading) return;
    const isSame = JSON.stringify(reading.instance) === JSON.stringify(this.instance);
    this.#reading = isSame ? { ...reading, instance: this.instance } : reading;
    if (!isSame) this.onChanged();
  }
}
