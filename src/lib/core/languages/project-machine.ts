/**
 * The progress of listing a machine's words. A machine only answers yes or no, so it is run on every string of the
 * length.
 */
import type { Watch } from '../bounds.ts';
import { Clock } from '../clock.ts';
import { dictionaryOf } from '../words/dictionary.ts';
import { InputError } from '../input-error.ts';
import { MAX_MACHINE_INPUTS } from '../limits.ts';
import { counted, formatNumber, listed } from '../prose.ts';
import type { Machine } from './machine.ts';
import { requireFewWords, type Projection } from './projection.ts';
import { Simulator } from './run.ts';

export interface Tried {
  readonly tried: number;
  readonly total: number;
}

const MOST_UNKNOWN_LISTED = 1000;
const REPORTS = 100;

export function projectMachine(
  machine: Machine,
  k: number,
  budget: number,
  watch: Watch<Tried> = {},
): Projection {
  const { input, symbols } = machine;
  const total = input.length ** k;
  if (total > MAX_MACHINE_INPUTS) {
    throw new InputError(
      `A machine must be run on every string, and ${input.length} symbols make ${input.length}^${k} of length ${k}. The limit is ${formatNumber(MAX_MACHINE_INPUTS)}. Choose a shorter length.`,
    );
  }
  function nthWord(n: number): number[] {
    const word = Array<number>(k);
    for (let p = k - 1; p >= 0; p--, n = Math.floor(n / input.length)) word[p] = input[n % input.length];
    return word;
  }
  const spelled = (n: number) => nthWord(n).map((symbol) => symbols[symbol]);

  const clock = new Clock(watch.timeLimit);
  const simulator = new Simulator(machine, clock);
  const accepted: number[] = [];
  const unknown: number[] = [];
  let [tried, loops] = [0, 0];
  clock.enforce(() => {
    for (; tried < total; tried++) {
      if (tried % Math.ceil(total / REPORTS) === 0) watch.onProgress?.({ tried, total });
      const { verdict } = simulator.run(nthWord(tried), budget);
      if (verdict === 'accepted') requireFewWords(accepted.push(tried), k);
      if (verdict === 'unknown') unknown.push(tried);
      if (verdict === 'loops') loops++;
    }
  });
  const isCutShort = tried < total;
  for (; tried < total; tried++) unknown.push(tried);

  const open = {
    unknownCount: unknown.length,
    unknown: unknown.slice(0, MOST_UNKNOWN_LISTED).map(spelled),
    isCutShort,
  };
  if (accepted.length > 0) return { dictionary: dictionaryOf(accepted.map(spelled)), ...open };
  if (unknown.length > 0) return open;
  const alphabet = listed(input.map((symbol) => symbols[symbol]));
  const fates = [
    ...(total > loops ? [`rejects ${formatNumber(total - loops)}`] : []),
    ...(loops > 0 ? [`loops on ${formatNumber(loops)}`] : []),
  ];
  const whyEmpty = `No word has length ${k}. Of the ${counted(total, 'string')} over ${alphabet}, the machine ${listed(fates)}.`;
  return { ...open, whyEmpty };
}
