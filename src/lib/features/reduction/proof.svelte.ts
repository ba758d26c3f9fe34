import * as v from 'valibot';
import { isAtMost, type Bounds } from '$lib/core/bounds';
import type { Argument, Example, Solved } from '$lib/core/reductions/argument';
import { requireFit } from '$lib/core/saved/file';
import { areDistinctBelow, Index } from '$lib/core/saved/parts';
import type { Dictionary } from '$lib/core/words/dictionary';
import { field, saved } from '$lib/kit/saving/saved';
import type { Timeline } from '$lib/kit/timeline/timeline';
import { ArgumentCursor } from './argument/cursor.svelte';

/** What the proof needs from the earlier stages. */
interface Premises<Instance> {
  readonly dictionary: Dictionary;
  readonly d: number | undefined;
  readonly example: Example<Instance>;
  readonly solved: Solved<Instance> | undefined;
  readonly predicted: Bounds | undefined;
  readonly value: { readonly soFar: Bounds | undefined };
}

/** A reduction's arguments, read one after another. A step is a line. */
export class Proof<Instance = unknown> implements Timeline {
  readonly cursors: readonly ArgumentCursor<Example<Instance>>[];
  /** The argument that is open. */
  cursor: ArgumentCursor<Example<Instance>>;

  readonly saved = saved(
    this,
    {
      step: field(Index, () => this.cursor.step),
      picks: field(v.array(Index), () => this.cursor.ownPicks),
      view: field(v.string(), () => this.cursor.argument.id),
    },
    { after: (place) => this.#resume(place) },
  );

  constructor(
    proof: readonly Argument<Solved<Instance>>[],
    private readonly premises: Premises<Instance>,
  ) {
    this.cursors = proof.map(
      (argument) =>
        new ArgumentCursor<Example<Instance>>(argument, () =>
          argument.needsNoSearch ? premises.example : premises.solved,
        ),
    );
    this.cursor = $state.raw(this.cursors[0]);
  }

  /** Is there a solution small enough to win with fewer than d misses? Undefined until that is proved. */
  hasSolution(d: number): boolean | undefined {
    return isAtMost(this.premises.predicted, d - 1);
  }

  /** Is W ≥ d? Undefined until that is proved. */
  setterWins(d: number): boolean | undefined {
    const guesserWins = isAtMost(this.premises.value.soFar, d - 1);
    return guesserWins === undefined ? undefined : !guesserWins;
  }

  get last(): number {
    return this.#lines().length - 1;
  }
  get step(): number {
    return this.#lines().findIndex(({ cursor, line }) => cursor === this.cursor && line === cursor.line);
  }
  set step(step: number) {
    const { cursor, line } = this.#lines()[Math.max(0, Math.min(step, this.last))];
    this.open(cursor.argument.id, line);
  }

  /** Opens an argument at the line with this name, or at its first. */
  open(id: string, line?: string): void {
    const cursor = this.cursors.find(({ argument }) => argument.id === id);
    requireFit(cursor !== undefined, 'the part of the proof');
    this.cursor = cursor;
    cursor.line = line ?? cursor.argument.lines[0].name;
  }

  /** Clears the picked letters, which belonged to the previous words. */
  reset(): void {
    for (const cursor of this.cursors) cursor.ownPicks = [];
  }

  #lines() {
    return this.cursors.flatMap((cursor) =>
      cursor.argument.lines.map(({ name }) => ({ cursor, line: name })),
    );
  }

  #resume({ step, picks, view }: { step: number; picks: number[]; view: string }): void {
    requireFit(areDistinctBelow(picks, this.premises.dictionary.symbols.length), 'a picked letter');
    this.open(view);
    this.cursor.step = step;
    this.cursor.ownPicks = picks;
  }
}
