import { History } from './history.svelte';
import type { Piece } from '../saving/piece.svelte';

/**
 * Undo and redo for a piece of work. Undoing a replacement returns to other work, so the shelf does not
 * count it as an edit.
 */
export class WorkHistory<T> extends History<T> {
  /** The values that replaced the previous work, as opposed to editing it. */
  readonly #arrivals = new Set<T>();

  constructor(
    first: T,
    private readonly piece: Pick<Piece, 'edit' | 'showExample'>,
    onChange: (before: T, after: T) => void,
  ) {
    super(first, onChange);
  }

  override push(value: T): void {
    this.piece.edit(() => super.push(value));
  }

  replace(value: T): void {
    this.#arrivals.add(value);
    super.push(value);
  }

  override undo(): boolean {
    return this.#across(this.present, () => super.undo());
  }
  override redo(): boolean {
    return this.#across(this.next, () => super.redo());
  }

  #across(later: T | undefined, step: () => boolean): boolean {
    return later && this.#arrivals.has(later) ? this.piece.showExample(step) : this.piece.edit(step);
  }
}
