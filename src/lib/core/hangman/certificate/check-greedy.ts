/**
 * Checks that greedy forces at least `misses` misses, by playing every sequence of guesses against it. No subset of
 * the words can stand in for the whole, since removing words can raise greedy's value.
 */
import { max, sum } from 'd3-array';
import { InputError } from '../../input-error.ts';
import { MAX_GREEDY_CHECK_GUESSES, MAX_GREEDY_CHECK_SYMBOLS } from '../../limits.ts';
import { formatNumber } from '../../prose.ts';
import { answers, cost, demand, patternOf, type Ties, type SpelledWord } from './rules.ts';

export function checkGreedy(
  all: readonly SpelledWord[],
  misses: number,
  ties: Ties,
  onPosition?: (symbolsRead: number) => void,
): void {
  const patterns = all.map((word) => Array.from(new Set(word), (guess) => [guess, patternOf(word, guess)]));
  const blank = '-'.repeat(all[0].length);
  const known = new Map<string, boolean>();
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

  /** For each guess, the families in which it is a hit, keyed by pattern. */
  function hitsByGuess(words: readonly number[]): Map<string, Map<string, number[]>> {
    const byGuess = new Map<string, Map<string, number[]>>();
    for (const w of words) {
      for (const [guess, pattern] of patterns[w]) {
        let hits = byGuess.get(guess);
        if (!hits) byGuess.set(guess, (hits = new Map()));
        if (!hits.get(pattern)?.push(w)) hits.set(pattern, [w]);
      }
    }
    return byGuess;
  }

  function forces(words: readonly number[], wanted: number, depth: number): boolean {
    if (wanted <= 0 || words.length <= wanted) return wanted <= 0;
    const key = `${wanted}:${words}`;
    const seen = known.get(key);
    if (seen !== undefined) return seen;
    read(words, depth);
    const telling = [...hitsByGuess(words)]
      .map(([guess, hits]) => {
        const sizes = Array.from(hits.values(), (family) => family.length);
        return { guess, hits, most: max(sizes) ?? 0, missed: words.length - sum(sizes) };
      })
      .filter(({ most }) => most < words.length);
    // If no guess is in more than this share of the words, greedy answers the next `wanted` guesses with misses under
    // every tie rule.
    const widest = max(telling, ({ missed }) => words.length - missed) ?? 0;
    const holds =
      widest * (wanted + 1) <= words.length ||
      telling.every(({ guess, hits, most, missed }) => {
        if (missed >= most)
          hits.set(
            blank,
            words.filter((w) => !all[w].includes(guess)),
          );
        return answers(hits, ties).some(([pattern, kept]) => forces(kept, wanted - cost(pattern), depth + 1));
      });
    known.set(key, holds);
    return holds;
  }

  demand(
    forces([...all.keys()], misses, 0),
    `Greedy does not force W ≥ ${misses}: some line of guesses misses less.`,
  );
}
