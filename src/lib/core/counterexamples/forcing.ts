/**
 * Explains why every guesser must make some number of misses, in a way that a person can check. The setter keeps only
 * a few of the words in mind, which is allowed, since each answer need only fit some word of the dictionary.
 */
import { sum } from 'd3-array';
import { Clock, withinSteps } from '../clock.ts';
import { familiesOf, isMiss } from '../hangman/families.ts';
import type { HangmanSolver } from '../hangman/solver.ts';
import { allWords } from '../words/dictionary.ts';
import type { Selection } from './gap.ts';
import { shrink } from './shrink.ts';
import { kernelOf, LetterSets, lettersIn, type Untouched } from './untouched.ts';

/** With `words` in mind, the setter forces `misses`. It reveals the letters of `kernel` when they are guessed. */
export type Forcing = {
  readonly words: Selection;
  readonly kernel: readonly number[];
  readonly misses: number;
} & (
  | /** It answers "miss" to every other letter. */ { readonly kind: 'misses'; readonly why: Untouched }
  | /** Its answer depends on the letter. */ { readonly kind: 'cases'; readonly cases: readonly Case[] }
);

export interface Case {
  /** The guesses that get this answer. There can be several only if the answer is a miss. */
  readonly guesses: readonly number[];
  readonly positions: readonly number[];
  readonly then: Forcing;
}

/** A longer argument would not fit the page, and nobody would check it. */
const MOST_LINES = 30;
/** The limit is in steps, not seconds, so that every machine prints the same answer key. */
const STEPS_PER_TRY = 2_000_000;

/** Finds a short argument for the optimal value. If there is none, it argues for as many misses as it can. */
export function explainForcing(optimal: HangmanSolver): Forcing | undefined {
  const words = allWords(optimal.dictionary);
  const arguer = new Arguer(optimal);
  for (let misses = optimal.value().lower; misses > 0; misses--) {
    for (const way of [arguer.byDisjointWords, arguer.byHittingSets, arguer.byCases]) {
      const forcing = withinSteps(STEPS_PER_TRY, () => way.call(arguer, words, misses));
      if (forcing && linesOf(forcing) <= MOST_LINES) return forcing;
    }
  }
  return undefined;
}

function linesOf(part: Forcing | Untouched): number {
  if (part.kind === 'misses') return linesOf(part.why);
  if (part.kind === 'cases') return 1 + sum(part.cases, ({ then }) => linesOf(then));
  if (part.kind === 'groups') return 1 + sum(part.groups, linesOf);
  return 1 + (part.kind === 'branching' ? sum(part.branches, ({ rest }) => linesOf(rest)) : 0);
}

class Arguer {
  readonly #clock = new Clock();

  constructor(readonly optimal: HangmanSolver) {}

  byDisjointWords(words: Selection, misses: number): Forcing | undefined {
    for (const sets of this.#lookalikes(words, misses + 1)) {
      const disjoint = sets.disjoint(sets.words, misses + 1);
      if (disjoint) return this.#byMisses({ kind: 'disjoint', words: disjoint, guesses: misses });
    }
    return undefined;
  }

  byHittingSets(words: Selection, misses: number): Forcing | undefined {
    for (const sets of this.#lookalikes(words, misses + 1)) {
      if (!sets.canTouchAll(sets.words, misses)) return this.#byMisses(sets.whyUntouched(sets.words, misses));
    }
    return undefined;
  }

  /**
   * Argues guess by guess. The words must have a value of at least `misses`. Returns undefined if the argument gets
   * too long.
   */
  byCases(all: Selection, misses: number): Forcing | undefined {
    const { dictionary } = this.optimal;
    const isWorth = (words: Selection, misses: number) => this.optimal.value(words).lower >= misses;
    const words = shrink(all, (rest) => isWorth(rest, misses));
    const kernel = kernelOf(dictionary, words);
    const cases: (Case & { guesses: number[] })[] = [];
    for (const guess of lettersIn(dictionary, words).filter((letter) => !kernel.includes(letter))) {
      const same = cases.find(
        (each) => isMiss(each) && !lettersIn(dictionary, each.then.words).includes(guess),
      );
      if (same) {
        same.guesses.push(guess);
        continue;
      }
      const [reply] = familiesOf(dictionary, words, guess)
        .filter((family) => isWorth(family.words, misses - Number(isMiss(family))))
        .sort((a, b) => Number(isMiss(b)) - Number(isMiss(a)));
      const then = this.#byAnyMeans(reply.words, misses - Number(isMiss(reply)));
      if (!then || sum(cases, (each) => linesOf(each.then)) > MOST_LINES) return undefined;
      cases.push({ guesses: [guess], positions: reply.positions, then });
    }
    return { kind: 'cases', words, kernel, misses, cases };
  }

  #byAnyMeans(words: Selection, misses: number): Forcing | undefined {
    return (
      this.byDisjointWords(words, misses) ?? this.byHittingSets(words, misses) ?? this.byCases(words, misses)
    );
  }

  #byMisses(why: Untouched): Forcing {
    const { words, guesses } = why;
    return { kind: 'misses', words, kernel: kernelOf(this.optimal.dictionary, words), misses: guesses, why };
  }

  /** Yields each group of at least `fewest` words that share a kernel, starting with the smallest kernels. */
  *#lookalikes(all: Selection, fewest: number): Generator<LetterSets> {
    const { dictionary } = this.optimal;
    // A map's loop reaches the entries that are added during it.
    const groups = new Map([[all.join(), all]]);
    for (const words of groups.values()) {
      yield new LetterSets(dictionary, words, this.#clock);
      for (const letter of lettersIn(dictionary, words)) {
        this.#clock.visit(words.length);
        for (const family of familiesOf(dictionary, words, letter)) {
          if (!isMiss(family) && family.words.length >= fewest) groups.set(family.words.join(), family.words);
        }
      }
    }
  }
}
