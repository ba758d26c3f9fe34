/**
 * Checks that greedy forces at least `misses` misses, by playing every sequence of guesses against it. No subset of
 * the words can stand in for the whole, since removing words can raise greedy's value.
 */
import { InputError } from '../../input-error.ts';
import { MAX_GREEDY_CHECK_GUESSES, MAX_GREEDY_CHECK_SYMBOLS } from '../../limits.ts';
import { formatNumber } from '../../prose.ts';
import { demand, keptPatterns, patternOf, type Ties, type SpelledWord } from './rules.ts';

/**
 * A hit is a guess together with a pattern that shows it. Counting hits takes most of the time, so guesses and hits are
 * numbered, and kept in flat arrays.
 */
interface Hits {
  /** The guess and the pattern of each hit. */
  readonly guesses: Int32Array;
  readonly patterns: readonly string[];
  /** The hits of word w are `ofWords[starts[w]]` up to `ofWords[starts[w + 1]]`. */
  readonly ofWords: Int32Array;
  readonly starts: Int32Array;
}

/** What one guess does to some words. */
interface Split {
  readonly guess: number;
  missed: number;
  /** The size of the largest family that the guess hits, and the hits whose families have that size. */
  most: number;
  largest: number[];
}

const MISS = -1;

function numberHits(all: readonly SpelledWord[]): Hits {
  const [guessNumbers, hitNumbers] = [new Map<string, number>(), new Map<string, number>()];
  const numberIn = (numbers: Map<string, number>, key: string) =>
    numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  const [guesses, ofWords, starts]: number[][] = [[], [], [0]];
  const patterns: string[] = [];
  for (const word of all) {
    for (const symbol of new Set(word)) {
      const pattern = patternOf(word, symbol);
      const hit = numberIn(hitNumbers, pattern + symbol);
      guesses[hit] = numberIn(guessNumbers, symbol);
      patterns[hit] = pattern;
      ofWords.push(hit);
    }
    starts.push(ofWords.length);
  }
  const flat = (numbers: number[]) => Int32Array.from(numbers);
  return { guesses: flat(guesses), patterns, ofWords: flat(ofWords), starts: flat(starts) };
}

export function checkGreedy(
  all: readonly SpelledWord[],
  misses: number,
  ties: Ties,
  onPosition?: (symbolsRead: number) => void,
): void {
  const { guesses, patterns, ofWords, starts } = numberHits(all);
  const blank = '-'.repeat(all[0].length);
  const known = new Map<string, boolean>();
  /** The size of each hit's family. It is all zeros between calls of `tellingGuesses`. */
  const sizes = new Int32Array(patterns.length);
  let symbolsRead = 0;

  function read(words: readonly number[], depth: number): void {
    onPosition?.(symbolsRead);
    symbolsRead += words.length * blank.length;
    if (symbolsRead <= MAX_GREEDY_CHECK_SYMBOLS && depth <= MAX_GREEDY_CHECK_GUESSES) return;
    throw new InputError(
      `Playing every line against greedy passes the limit of ${formatNumber(MAX_GREEDY_CHECK_SYMBOLS)} ` +
        `symbols read or ${MAX_GREEDY_CHECK_GUESSES} guesses in a line.`,
    );
  }

  function answerOf(w: number, guess: number): number {
    for (let i = starts[w], end = starts[w + 1]; i < end; i++) {
      if (guesses[ofWords[i]] === guess) return ofWords[i];
    }
    return MISS;
  }

  function familyOf(words: readonly number[], guess: number, answer: number): number[] {
    const family = [];
    for (let i = 0; i < words.length; i++) if (answerOf(words[i], guess) === answer) family.push(words[i]);
    return family;
  }

  /** The guesses that tell some of the words apart, in the order of their numbers. */
  function tellingGuesses(words: readonly number[]): Split[] {
    const present: number[] = [];
    for (let j = 0; j < words.length; j++) {
      for (let i = starts[words[j]], end = starts[words[j] + 1]; i < end; i++) {
        if (sizes[ofWords[i]]++ === 0) present.push(ofWords[i]);
      }
    }
    const splits = new Map<number, Split>();
    for (const hit of present) {
      const guess = guesses[hit];
      let split = splits.get(guess);
      if (!split) splits.set(guess, (split = { guess, missed: words.length, most: 0, largest: [] }));
      split.missed -= sizes[hit];
      if (sizes[hit] > split.most) [split.most, split.largest] = [sizes[hit], [hit]];
      else if (sizes[hit] === split.most) split.largest.push(hit);
      sizes[hit] = 0;
    }
    return [...splits.values()].filter(({ most }) => most < words.length).sort((a, b) => a.guess - b.guess);
  }

  /** The answers that greedy may give. */
  function answersTo({ missed, most, largest }: Split): number[] {
    if (missed > most) return [MISS];
    const tied = missed === most ? [...largest, MISS] : largest;
    const shown = tied.map((answer) => (answer === MISS ? blank : patterns[answer]));
    return keptPatterns(shown, ties).map((pattern) => tied[shown.indexOf(pattern)]);
  }

  /**
   * The words left are those that answer every guess as the first of them does, apart from the guesses in `open`. So
   * that word and those guesses name the position, and it need not be listed to be looked up.
   */
  function remembered(wanted: number, first: number, open: readonly Split[], decide: () => boolean): boolean {
    const key = [wanted, first, ...open.map(({ guess }) => guess)].join();
    const holds = known.get(key) ?? decide();
    known.set(key, holds);
    return holds;
  }

  function forces(words: readonly number[], wanted: number, depth: number): boolean {
    if (wanted <= 0 || words.length <= wanted) return wanted <= 0;
    const telling = tellingGuesses(words);
    const survives = (split: Split, i: number) =>
      answersTo(split).some((answer) => {
        const left = answer === MISS ? wanted - 1 : wanted;
        if (left === 0) return true;
        const first = words.find((w) => answerOf(w, split.guess) === answer) as number;
        return remembered(left, first, telling.toSpliced(i, 1), () =>
          forces(familyOf(words, split.guess, answer), left, depth + 1),
        );
      });
    return remembered(wanted, words[0], telling, () => {
      read(words, depth);
      // If no guess is in more than this share of the words, greedy answers the next `wanted` guesses with misses under
      // every tie rule.
      const areRare = telling.every(({ missed }) => (words.length - missed) * (wanted + 1) <= words.length);
      return areRare || telling.every(survives);
    });
  }

  demand(
    forces([...all.keys()], misses, 0),
    `Greedy does not force W ≥ ${misses}: some line of guesses misses less.`,
  );
}
