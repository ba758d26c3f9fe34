import { range } from 'd3-array';
import * as v from 'valibot';
import type { SetFamily } from '$lib/core/reductions/hitting-set/set-family';
import { setFamily } from '$lib/core/reductions/wordle-cover/encoding';
import { requireFit } from '$lib/core/saved/file';
import { areDistinctBelow, Index, wholeNumber } from '$lib/core/saved/parts';
import { Piece } from '$lib/kit/saving/piece.svelte';
import { firstWords } from '$lib/kit/saving/text-work';
import { WorkHistory } from '$lib/kit/timeline/work-history';

/** After doubling, this gives 24 words of length 17, which is as many as can be read on one screen. */
export const MAX_ELEMENTS = 8;
export const MAX_SETS = 8;

export const SavedFamily = v.object({
  size: wholeNumber(2, MAX_ELEMENTS),
  sets: v.pipe(v.array(v.array(Index)), v.nonEmpty(), v.maxLength(MAX_SETS)),
});
type Saved = { readonly size: number; readonly sets: SetFamily['sets'] };

const saveFamily = ({ elements, sets }: SetFamily): Saved => ({ size: elements.length, sets });

/** The family is the first `size` elements and `setCount` sets of `whole`, so that shrinking it forgets nothing. */
interface Cropped {
  readonly whole: SetFamily;
  readonly size: number;
  readonly setCount: number;
}

const uncropped = (whole: SetFamily): Cropped => ({
  whole,
  size: whole.elements.length,
  setCount: whole.sets.length,
});

/** A family of sets that can be edited, with undo. */
export class FamilyEditor {
  readonly history: WorkHistory<Cropped>;
  readonly work: Piece<Saved>;

  readonly family = $derived.by(() => {
    const { whole, size, setCount } = this.history.present;
    const sets = whole.sets.slice(0, setCount).map((set) => set.filter((element) => element < size));
    return setFamily(size, sets);
  });

  /** It starts on the first example. */
  constructor(examples: readonly SetFamily[], onChange: () => void) {
    const written = examples.map((family) => JSON.stringify(saveFamily(family)));
    this.work = new Piece<Saved>(
      {
        noun: 'set family',
        isExample: (family) => written.includes(JSON.stringify(family)),
        preview: ({ sets }) => firstWords(sets.map((set) => `{${set.map((i) => i + 1)}}`).join(' ')),
      },
      {
        schema: SavedFamily,
        save: () => saveFamily(this.family),
        restore: (saved: Saved) => this.restore(saved),
      },
    );
    this.history = new WorkHistory(uncropped(examples[0]), this.work, onChange);
  }

  load(family: SetFamily): void {
    this.history.replace(uncropped(family));
  }

  restore({ size, sets }: Saved): void {
    const sorted = sets.map((set) => set.toSorted((a, b) => a - b));
    requireFit(
      sorted.every((set) => areDistinctBelow(set, size)),
      'a set',
    );
    this.load(setFamily(size, sorted));
  }

  toggle(set: number, element: number): void {
    const { present } = this.history;
    const { elements, sets } = present.whole;
    const members = [...elements.keys()].filter((i) => sets[set].includes(i) !== (i === element));
    this.history.push({ ...present, whole: { elements, sets: sets.with(set, members) } });
  }

  /** A new set starts empty, and a new element starts in the last set. */
  resize(size: number, setCount: number): void {
    const { elements, sets } = this.history.present.whole;
    const holds = (set: number, i: number) =>
      i < elements.length ? sets[set]?.includes(i) : set === setCount - 1;
    const wholeSize = Math.max(size, elements.length);
    const grown = range(Math.max(setCount, sets.length)).map((set) =>
      range(wholeSize).filter((i) => holds(set, i)),
    );
    this.history.push({ whole: setFamily(wholeSize, grown), size, setCount });
  }
}
