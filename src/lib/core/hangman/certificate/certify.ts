import type { Watch } from '../../bounds.ts';
import { Clock } from '../../clock.ts';
import { InputError } from '../../input-error.ts';
import { MAX_FILE_BYTES, MAX_GREEDY_CHECK_SYMBOLS } from '../../limits.ts';
import { formatNumber } from '../../prose.ts';
import { allWords, spellings, wordLength, type Dictionary } from '../../words/dictionary.ts';
import { familiesOf, isMiss } from '../families.ts';
import { greedyOrder, type Ties } from '../greedy.ts';
import { HangmanSolver, type Solution, type SolveOptions } from '../solver.ts';
import { checkGreedy } from './check-greedy.ts';
import { ExpectedTooLarge, symbolsToCheck } from './forecast.ts';
import { FORMAT, formatCertificate, VERSION, type GuesserMove } from './format.ts';
import { Oracle } from './oracle.ts';
import { SetterPlans } from './plans.ts';

/** A solution with the text of its certificate, or with the reason why there is none. */
export type Certified = Solution &
  (
    | { certificate: string }
    | { certificate: null; obstacle: 'time' | 'size'; reason: string; isEstimate?: true }
  );

/** The cost of checking a certificate against greedy is estimated only after the check has read this many symbols. */
const SYMBOLS_BEFORE_ESTIMATE = 2_000_000;

/**
 * Solves a dictionary and writes a certificate of the value. The time limit covers both. Without a time limit, it
 * gives up early on a certificate that is expected to be too large.
 */
export function certify(dictionary: Dictionary, options: SolveOptions & Watch = {}): Certified {
  const clock = new Clock(options.timeLimit);
  const solver = new HangmanSolver(dictionary, options);
  let solved: Solution | undefined;
  const ties = options.setter === 'greedy' ? solver.ties : undefined;
  let certificate: string | undefined;
  try {
    certificate = clock.enforce(() => {
      solved = solver.value(undefined, options);
      if (!solved.exact) return undefined;
      return write(new Oracle(solver, clock), solved.lower, options.timeLimit === undefined, ties);
    });
  } catch (error) {
    if (!(error instanceof InputError) || !solved) throw error;
    const estimate = error instanceof ExpectedTooLarge && ({ isEstimate: true } as const);
    return { ...solved, certificate: null, obstacle: 'size', reason: error.message, ...estimate };
  }
  const solution = solved ?? solver.proved;
  if (certificate) return { ...solution, certificate };
  const reason = `The time limit ran out before the ${solution.exact ? 'evidence was complete' : 'bounds met'}.`;
  return { ...solution, certificate: null, obstacle: 'time', reason };
}

function write(oracle: Oracle, misses: number, mayGiveUp: boolean, ties?: Ties): string {
  const { dictionary } = oracle;
  if (ties) requireCheckable(oracle, misses, mayGiveUp, ties);
  const spelled = spellings(dictionary);
  const isPlain = dictionary.symbols.every((label) => [...label].length === 1);
  const head = { format: FORMAT, version: VERSION, misses } as const;
  const body = {
    words: isPlain ? spelled.map((word) => word.join('')) : spelled,
    moves: guesserMoves(oracle, misses, ties),
  };
  const setter = new SetterPlans(oracle, mayGiveUp);
  if (!ties && misses > 0) setter.force(allWords(dictionary), misses);
  const text = formatCertificate(
    ties
      ? { ...head, setter: 'greedy', ties, ...body }
      : { ...head, setter: 'optimal', ...body, plans: setter.plans },
  );
  if (new TextEncoder().encode(text).length <= MAX_FILE_BYTES) return text;
  throw new InputError(`The certificate passes the limit of ${MAX_FILE_BYTES / 1e6} MB.`);
}

/** Runs the checker now, because a certificate that is too large to check is of no use. */
function requireCheckable(
  { dictionary, clock }: Oracle,
  misses: number,
  mayGiveUp: boolean,
  ties: Ties,
): void {
  let expected: number | undefined;
  checkGreedy(spellings(dictionary), misses, ties, (symbolsRead) => {
    clock.visit(dictionary.words.length);
    if (!mayGiveUp || symbolsRead < SYMBOLS_BEFORE_ESTIMATE) return;
    expected ??= symbolsToCheck(dictionary, misses, ties);
    if (expected <= MAX_GREEDY_CHECK_SYMBOLS) return;
    throw new ExpectedTooLarge(
      `Playing every line against greedy is likely to pass the limit of ${formatNumber(MAX_GREEDY_CHECK_SYMBOLS)} symbols read.`,
    );
  });
}

/** The guesser's strategy. Families share no word, so it is a tree with fewer moves than there are words. */
function guesserMoves(oracle: Oracle, misses: number, ties?: Ties): GuesserMove[] {
  const { dictionary } = oracle;
  const needsMove = ({ words, left }: { words: readonly number[]; left: number }) => words.length - 1 > left;
  const pending = [{ words: allWords(dictionary) as readonly number[], left: misses }].filter(needsMove);
  const moves = [];
  for (const { words, left } of pending) {
    const guess = oracle.guess(words, left);
    let answers = greedyOrder(familiesOf(dictionary, words, guess), ties === 'any' ? undefined : ties);
    if (ties === 'any') answers = answers.filter((family) => family.words.length === answers[0].words.length);
    else if (ties) answers = [answers[0]];
    const next: GuesserMove['next'] = {};
    for (const family of answers) {
      const position = { words: family.words, left: left - Number(isMiss(family)) };
      const marks = Array.from({ length: wordLength(dictionary) }, (_, p) =>
        family.positions.includes(p) ? 'x' : '-',
      );
      if (needsMove(position)) next[marks.join('')] = pending.push(position) - 1;
    }
    moves.push({ guess: dictionary.symbols[guess], next });
  }
  return moves;
}
