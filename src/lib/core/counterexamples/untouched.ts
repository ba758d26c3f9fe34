/**
 * The hitting-set argument. If no k letters touch all of some words, the setter can answer "miss" k times.
 * Letters that stand in the same places in all the words, the kernel, tell the guesser nothing and do not count.
 */
import { least, max, range, rollup } from 'd3-array';
import type { Clock } from '../clock.ts';
import { familiesOf } from '../hangman/families.ts';
import type { Dictionary } from '../words/dictionary.ts';
import type { Selection } from './gap.ts';
import { shrink } from './shrink.ts';

/**
 * A reason why any `guesses` letters outside the kernel leave one of `words` untouched.
 * - disjoint: there are `guesses` + 1 words that share no letter.
 * - counting: no letter is in more than `most` of the words.
 * - groups: no letter is in two groups, and each group needs one guess more than its own `guesses`.
 * - branching: touching `word` takes one of its letters, and the remaining guesses are then too few.
 */
export type Untouched = { readonly words: Selection; readonly guesses: number } & (
  | { readonly kind: 'disjoint' }
  | { readonly kind: 'counting'; readonly most: number }
  | { readonly kind: 'groups'; readonly groups: readonly Untouched[] }
  | { readonly kind: 'branching'; readonly word: number; readonly branches: readonly Branch[] }
);

interface Branch {
  readonly letters: readonly number[];
  readonly rest: Untouched;
}

export const lettersIn = (dictionary: Dictionary, words: Selection): number[] =>
  [...new Set(words.flatMap((w) => dictionary.words[w]))].sort((a, b) => a - b);

export const kernelOf = (dictionary: Dictionary, words: Selection): number[] =>
  lettersIn(dictionary, [words[0]]).filter((letter) => familiesOf(dictionary, words, letter).length === 1);

/** Some words that share a kernel, seen as sets of their other letters. */
export class LetterSets {
  readonly #letters: ReadonlyMap<number, readonly number[]>;

  constructor(
    dictionary: Dictionary,
    readonly words: Selection,
    readonly clock: Clock,
  ) {
    const kernel = kernelOf(dictionary, words);
    const outside = (w: number) => lettersIn(dictionary, [w]).filter((letter) => !kernel.includes(letter));
    this.#letters = new Map(words.map((w) => [w, outside(w)]));
  }

  /** Finds `count` of the words such that no two share a letter. */
  disjoint(words: Selection, count: number): Selection | undefined {
    if (count === 0) return [];
    for (let i = 0; i + count <= words.length; i++) {
      const others = this.disjoint(this.#without(words.slice(i + 1), this.#of(words[i])), count - 1);
      if (others) return [words[i], ...others];
    }
    return undefined;
  }

  canTouchAll(words: Selection, guesses: number): boolean {
    if (words.length <= guesses) return true;
    if (words.length > guesses * this.#mostTouched(words)) return false;
    return this.#of(this.#narrowest(words)).some((letter) =>
      this.canTouchAll(this.#without(words, [letter]), guesses - 1),
    );
  }

  /**
   * Explains why `guesses` letters cannot touch all the words, using as few of them as it can. The claim must be
   * true.
   */
  whyUntouched(all: Selection, guesses: number): Untouched {
    const disjoint = this.disjoint(all, guesses + 1);
    if (disjoint) return { kind: 'disjoint', words: disjoint, guesses };
    const words = shrink(all, (rest) => !this.canTouchAll(rest, guesses));
    const most = this.#mostTouched(words);
    if (words.length > guesses * most) return { kind: 'counting', words, guesses, most };

    const groups = this.#groups(words);
    if (groups.length > 1) {
      const needed = (group: Selection) => range(guesses + 1).findIndex((n) => this.canTouchAll(group, n));
      const whys = groups.map((group) => this.whyUntouched(group, needed(group) - 1));
      return { kind: 'groups', words, guesses, groups: whys };
    }
    const word = this.#narrowest(words);
    const branches: (Branch & { letters: number[] })[] = [];
    for (const letter of this.#of(word)) {
      const left = this.#without(words, [letter]);
      const same = branches.find(({ rest }) => rest.words.every((w) => left.includes(w)));
      if (same) same.letters.push(letter);
      else branches.push({ letters: [letter], rest: this.whyUntouched(left, guesses - 1) });
    }
    return { kind: 'branching', words, guesses, word, branches };
  }

  /** Words that share a letter are in one group. */
  #groups(words: Selection): Selection[] {
    let groups: Selection[] = [];
    for (const w of words) {
      const isApart = (group: Selection) => this.#without(group, this.#of(w)).length === group.length;
      groups = [...groups.filter(isApart), [...groups.filter((group) => !isApart(group)).flat(), w]];
    }
    return groups;
  }

  #of(word: number): readonly number[] {
    return this.#letters.get(word) ?? [];
  }

  #without(words: Selection, letters: readonly number[]): Selection {
    this.clock.visit(words.length + 1);
    return words.filter((w) => !this.#of(w).some((letter) => letters.includes(letter)));
  }

  #narrowest(words: Selection): number {
    return least(words, (w) => this.#of(w).length) ?? words[0];
  }

  #mostTouched(words: Selection): number {
    this.clock.visit(words.length);
    const letters = words.flatMap((w) => this.#of(w));
    return max(rollup(letters, (same) => same.length, Number).values()) ?? 0;
  }
}
