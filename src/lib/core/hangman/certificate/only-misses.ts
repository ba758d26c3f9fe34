/**
 * Proves that no set of guesses of a given size touches every word, so that the setter can answer them all with
 * misses.
 */
import { least, sort, sum } from 'd3-array';
import type { Clock } from '../../clock.ts';
import { CoverSearch } from '../../cover/cover-search.ts';
import { Prices } from '../../cover/prices.ts';
import { setSystem } from '../../cover/set-system.ts';
import type { Word } from '../../words/dictionary.ts';
import type { Step } from './format.ts';

/** For each word, its symbols in order, but only those that tell some of the words apart. */
export function tellingSymbols(words: readonly Word[]): number[][] {
  const [first] = words;
  const fixed = new Set(first);
  for (const word of words) {
    for (let p = 0; p < word.length && fixed.size > 0; p++) {
      if (word[p] === first[p]) continue;
      fixed.delete(word[p]);
      fixed.delete(first[p]);
    }
  }
  return words.map((word) => word.filter((symbol, p) => !fixed.has(symbol) && word.indexOf(symbol) === p));
}

type Holders = readonly (readonly number[])[];

/**
 * Returns the indices of a few words that no `misses` symbols all touch, or undefined if that many symbols can touch
 * every word.
 */
export function uncoverableWords(holders: Holders, symbolCount: number, misses: number, clock: Clock) {
  const candidates = sort(holders.keys(), (w) => holders[w].length);
  const core: number[] = [];
  const used = new Set<number>();
  for (const w of candidates) {
    if (holders[w].some((symbol) => used.has(symbol))) continue;
    for (const symbol of holders[w]) used.add(symbol);
    if (core.push(w) > misses) return core;
  }
  for (;;) {
    const chosen = core.map((w) => holders[w]);
    const [cover] = new CoverSearch(setSystem(chosen, symbolCount)).covers(() => misses, clock);
    if (!cover) return core;
    const untouched = candidates.filter((w) => !holders[w].some((symbol) => cover.includes(symbol)));
    const next = least(untouched, (w) => holders[w].length);
    if (next === undefined) return undefined;
    core.push(next);
  }
}

/** Prices are rounded to whole weights on the coarsest of these scales that still proves the case. */
const SCALES = [1, 2, 6, 24, 1000];
const PRICING_ROUNDS = 3;

/**
 * Yields the proof steps that `checkOnlyMisses` follows, each with the fraction of the proof that is done. The caller
 * must already know that the claim is true.
 */
export function* onlyMissesProof(holders: Holders, symbolCount: number, misses: number, clock: Clock) {
  const system = setSystem(holders, symbolCount);
  const prices = new Prices(system);
  const cases = [{ words: [...holders.keys()], open: system.sets.map(() => true), left: misses, part: 1 }];

  function loads(words: number[], weights: number[]): number[] {
    const load = system.sets.map(() => 0);
    words.forEach((w, i) => holders[w].forEach((symbol) => (load[symbol] += weights[i])));
    return load;
  }

  function step({ words, open, left }: (typeof cases)[number]): Step {
    const outweighs = (weights: number[]) => {
      const heaviest = loads(words, weights).filter((_, symbol) => open[symbol]);
      return sum(heaviest.sort((a, b) => b - a).slice(0, left)) < sum(weights);
    };
    const ones = words.map(() => 1);
    const gain = loads(words, ones);
    const choice = (w: number) => sum(holders[w], (symbol) => (open[symbol] ? gain[symbol] : 0));
    const tightest = least(words, choice) ?? words[0];
    const branch = words.indexOf(tightest);
    if (outweighs(ones)) return { weights: ones };
    if (choice(tightest) === 0) return { branch };
    const timesCovered = holders.map(() => 1);
    for (const w of words) timesCovered[w] = 0;
    for (let round = 0; round < PRICING_ROUNDS; round++) prices.bound({ timesCovered, gain, open }, Infinity);
    for (const scale of SCALES) {
      const weights = words.map((w) => Math.round(scale * prices.of(w)));
      if (outweighs(weights)) return { weights };
    }
    return { branch };
  }

  let closed = 0;
  for (let current; (current = cases.pop());) {
    clock.visit(holders.length * symbolCount);
    const next = step(current);
    let { open } = current;
    const guesses =
      'branch' in next ? holders[current.words[next.branch]].filter((guess) => open[guess]) : [];
    if (guesses.length === 0) closed += current.part;
    yield { step: next, closed };
    for (const guess of guesses) {
      open = open.with(guess, false);
      const words = current.words.filter((w) => !holders[w].includes(guess));
      cases.push({ words, open, left: current.left - 1, part: current.part / guesses.length });
    }
  }
}
