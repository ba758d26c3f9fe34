import { Steps } from './steps.svelte';

/**
 * Letters or vertices that are chosen one by one. After the class's own choices `next` picks more, so a
 * clicker is enough.
 */
export class Moves extends Steps {
  own = $state.raw<readonly number[]>([]);

  readonly all = $derived.by(() => {
    const moves = [...this.own];
    for (let move = this.next(moves); move !== undefined; move = this.next(moves)) moves.push(move);
    return moves;
  });
  readonly shown = $derived(this.step === this.last ? this.all : this.all.slice(0, this.step));

  /**
   * `next` returns undefined when no move is left. Its moves take at most `mostSteps` steps, and the last
   * makes all the rest.
   */
  constructor(
    private readonly next: (moves: readonly number[]) => number | undefined,
    mostSteps = Infinity,
  ) {
    super(() => Math.min(this.all.length, this.own.length + mostSteps));
  }

  forget(): void {
    this.own = [];
  }

  /** Makes a move, or takes it back if it is made already. */
  toggle(move: number): void {
    const others = this.shown.filter((made) => made !== move);
    if (others.length < this.shown.length) this.own = others;
    else if (this.next(others) !== undefined) this.own = [...others, move];
    else this.own = [...others.slice(0, -1), move].slice(0, others.length);
    this.step = this.own.length;
  }
}
