/** A core is a few words with a high optimal value. Every dictionary that contains them has at least that value. */
import { sort } from 'd3-array';
import { allWords, type Dictionary } from '../words/dictionary.ts';
import { pick, shuffled, type Random } from '../random.ts';
import type { GapMeter, Selection } from './gap.ts';
import { shrink } from './shrink.ts';

export interface Core {
  readonly words: Selection;
  readonly value: number;
}

/**
 * Returns the words that agree with the word `like`, or a random one, on some of its symbols, such as all that fit
 * -ill. Those symbols are the kernel.
 */
export function lookalikes(source: Dictionary, random: Random, like?: number) {
  const model = like === undefined ? pick(source.words, random) : source.words[like];
  const symbols = shuffled([...new Set(model)], random);
  const kernel = symbols.slice(0, Math.floor(random() * symbols.length));
  const inKernel = source.symbols.map((_, symbol) => kernel.includes(symbol));
  const words = allWords(source).filter((w) =>
    source.words[w].every((symbol, p) => symbol === model[p] || !(inKernel[symbol] || inKernel[model[p]])),
  );
  return { inKernel, words: shuffled(words, random) };
}

/**
 * Picks words that share nothing but a kernel, like bill, fill and hill, or dump, roof and tact. A miss removes just
 * one of them, so n such words have the value n − 1 and need no search. The value is at most `wanted`.
 */
export function sunflower(source: Dictionary, wanted: number, random: Random): Core {
  const { inKernel, words } = lookalikes(source, random);
  // Words with few symbols leave room for more words, but always taking them first would lack variety.
  const order = random() < 0.5 ? words : sort(words, (w) => new Set(source.words[w]).size);
  const used = new Set<number>();
  const petals: number[] = [];
  for (const w of order) {
    if (source.words[w].some((symbol) => used.has(symbol))) continue;
    for (const symbol of source.words[w]) if (!inKernel[symbol]) used.add(symbol);
    if (petals.push(w) > wanted) break;
  }
  return { words: petals, value: petals.length - 1 };
}

/** The solver takes only milliseconds on this many words. */
const SAMPLE_SIZE = 60;

/**
 * Finds a core by solving a random sample, for values that no sunflower reaches. Returns undefined if the sample's
 * value is below `least`.
 */
export function solvedCore(meter: GapMeter, least: number, wanted: number, random: Random): Core | undefined {
  const sample = lookalikes(meter.source, random).words.slice(0, SAMPLE_SIZE);
  const value = sample.length > least ? Math.min(wanted, meter.optimal(sample)) : 0;
  if (value < least) return undefined;
  return { words: shrink(sample, (words) => meter.optimal(words) >= value), value };
}
