/**
 * Checks that the optimal setter forces at least `misses` misses. The setter may restrict itself to any subset of the
 * words, since removing words never raises the value. Guesses that tell no words apart are skipped, since they cannot
 * help the guesser.
 */
import { sum } from 'd3-array';
import type { SetterPlan, OnlyMisses } from './format.ts';
import { demand, patternOf, type SpelledWord } from './rules.ts';
import { excerpt } from '../../text/lines.ts';

/** Each symbol of some words, with the pattern that they all give it, or null if it tells them apart. */
type Outline = Map<string, string | null>;

function merged(outlines: readonly Outline[]): Outline {
  const whole: Outline = new Map();
  for (const outline of outlines) {
    for (const [symbol, pattern] of outline) {
      if (whole.has(symbol)) continue;
      whole.set(symbol, outlines.every((other) => other.get(symbol) === pattern) ? pattern : null);
    }
  }
  return whole;
}

const outlineOf = (word: SpelledWord): Outline =>
  new Map(word.map((symbol) => [symbol, patternOf(word, symbol)]));
const telling = (outline: Outline) => [...outline.keys()].filter((symbol) => outline.get(symbol) === null);

export function checkPlans(all: readonly SpelledWord[], plans: readonly SetterPlan[], misses: number): void {
  const outlines: Outline[] = [];
  const unused = new Set<number>();
  for (const [at, plan] of plans.entries()) {
    const name = `The setter's plan ${at}`;
    if ('words' in plan) {
      const words = plan.words.map((w) => all[w]);
      demand(words.every(Boolean), `${name} names a word that is not there.`);
      outlines.push(merged(words.map(outlineOf)));
      checkOnlyMisses(words, telling(outlines[at]), plan, name);
    } else {
      const fits = plan.options.every((option) => option < at && plans[option].misses === plan.misses - 1);
      demand(fits, `${name} has an option that is not an earlier plan for one miss fewer.`);
      const options = plan.options.map((option) => outlines[option]);
      outlines.push(merged(options));
      const hit = telling(outlines[at]).find((symbol) => options.every((option) => option.has(symbol)));
      demand(hit === undefined, `${name} cannot answer "${excerpt(hit ?? '')}" with a miss.`);
      for (const option of plan.options) unused.delete(option);
    }
    demand(telling(outlines[at]).length > 0, `${name} has only one word.`);
    unused.add(at);
  }
  const forced = plans.at(-1)?.misses ?? 0;
  demand(forced === misses, `The setter's last plan is for W ≥ ${forced}, but the claim is W = ${misses}.`);
  demand(unused.size <= 1, `The setter's plan ${unused.values().next().value} is never used.`);
}

/**
 * Checks that no choice of `misses` symbols touches every word. Each step of the proof either settles the latest open
 * case or splits it into several.
 */
function checkOnlyMisses(
  all: readonly SpelledWord[],
  symbols: string[],
  { misses, proof }: OnlyMisses,
  name: string,
): void {
  const cases = [{ words: all, open: symbols, left: misses }];
  for (const [at, step] of proof.entries()) {
    const flaw = `${name} fails at step ${at} of its proof.`;
    const current = cases.pop();
    demand(current, flaw);
    const { words, open, left } = current;
    if ('branch' in step) {
      // One of this word's symbols must be guessed. Each case leaves out those of the cases before it.
      const word = words[step.branch];
      demand(word && left > 0, flaw);
      let rest = open;
      for (const guess of new Set(word)) {
        if (!rest.includes(guess)) continue;
        rest = rest.filter((symbol) => symbol !== guess);
        cases.push({ words: words.filter((other) => !other.includes(guess)), open: rest, left: left - 1 });
      }
    } else {
      // The case is settled if the `left` heaviest symbols together weigh less than all the words. Safe integers keep
      // the sums exact.
      const total = sum(step.weights);
      demand(step.weights.length === words.length && Number.isSafeInteger(total), flaw);
      const loads = new Map<string, number>();
      words.forEach((word, w) => {
        for (const symbol of new Set(word)) loads.set(symbol, (loads.get(symbol) ?? 0) + step.weights[w]);
      });
      const heaviest = open.map((symbol) => loads.get(symbol) ?? 0).sort((a, b) => b - a);
      demand(sum(heaviest.slice(0, left)) < total, flaw);
    }
  }
  demand(cases.length === 0, `${name} leaves a case of its proof open.`);
}
