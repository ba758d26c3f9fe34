/** The article's algorithm, WordleGuesser(D, ℓ), as a trace. It remembers nothing, so it suits only small dictionaries. */
import { allWords, type Dictionary } from '../words/dictionary.ts';
import { InputError } from '../input-error.ts';
import { formatNumber } from '../prose.ts';
import { feasibleAfter } from './game.ts';
import { markingOf, type Marking } from './marking.ts';

const MAX_TRACED_WORDS = 12;
const MAX_TRACED_STEPS = 50_000;

/** One call on the stack, and how far its two loops have come. */
export interface Call {
  readonly words: readonly number[];
  readonly budget: number;
  /** The guesses that it tries, in order. */
  readonly candidates: readonly number[];
  readonly guess?: number;
  readonly secret?: number;
  readonly marking?: Marking;
  /** The call's result, once it has returned. */
  readonly wins?: boolean;
}

export type RecursionLine = 'call' | 'spent' | 'single' | 'guess' | 'secret' | 'refuted' | 'won' | 'lost';

export interface RecursionStep {
  readonly line: RecursionLine;
  /** The calls in progress, outermost first. */
  readonly stack: readonly Call[];
}

/**
 * With `feasibleOnly`, this follows the article's pseudo-code. Without it, any word may be guessed, as the theorems
 * assume.
 */
export function traceRecursion(
  dictionary: Dictionary,
  budget: number,
  feasibleOnly: boolean,
): RecursionStep[] {
  const everyWord = allWords(dictionary);
  if (everyWord.length > MAX_TRACED_WORDS) {
    throw new InputError(
      `At most ${MAX_TRACED_WORDS} words can be stepped through, not ${formatNumber(everyWord.length)}.`,
    );
  }
  const steps: RecursionStep[] = [];

  function guesserWins(words: readonly number[], budget: number, callers: readonly Call[]): boolean {
    const candidates = feasibleOnly ? words : everyWord;
    function show(line: RecursionLine, progress: Partial<Call> = {}): readonly Call[] {
      if (steps.length === MAX_TRACED_STEPS) {
        throw new InputError(
          `That takes more than ${formatNumber(MAX_TRACED_STEPS)} steps. Lower ℓ, or remove a word.`,
        );
      }
      const stack = [...callers, { words, budget, candidates, ...progress }];
      steps.push({ line, stack });
      return stack;
    }
    function finish(line: RecursionLine, wins: boolean, guess?: number): boolean {
      show(line, { wins, guess });
      return wins;
    }

    if (callers.length === 0) show('call');
    if (budget === 0) return finish('spent', false);
    if (words.length === 1) return finish('single', true);
    for (const guess of candidates) {
      show('guess', { guess });
      const withstands = words.every((secret) => {
        const marking = markingOf(dictionary.words[guess], dictionary.words[secret]);
        const stack = show('secret', { guess, secret, marking });
        if (guesserWins(feasibleAfter(dictionary, words, { guess, marking }), budget - 1, stack)) return true;
        show('refuted', { guess, secret, marking });
        return false;
      });
      if (withstands) return finish('won', true, guess);
    }
    return finish('lost', false);
  }

  guesserWins(everyWord, budget, []);
  return steps;
}
