/** Plays games with a program, one guess at a time, and stops at the first answer that the rule does not allow. */
import { newGame, type Game } from '../../hangman/game.ts';
import { spell } from '../../words/dictionary.ts';
import type { HandoutTies } from '../handout.ts';
import { scriptOf, type ListedGame } from '../random-games.ts';
import { successors } from '../runs.ts';
import { greedySetter } from '../setters.ts';
import {
  answerLine,
  gameLines,
  guessLine,
  parseAnswer,
  parseError,
  type Answer,
  type Breakdown,
  type Launch,
  type Run,
} from './protocol.ts';

/** What came in place of a right answer. */
export type Slip =
  | { readonly kind: 'wrong'; readonly line: string; readonly answer: Answer }
  | { readonly kind: 'error'; readonly line: string; readonly message: string }
  | { readonly kind: 'nonsense' | 'surplus'; readonly line: string }
  | Breakdown;

export interface Failure {
  /** The games that the same run had played before. */
  readonly earlier: readonly ListedGame[];
  /** Its last guess is the one that went wrong. */
  readonly game: ListedGame;
  /** The position before each guess, along the families that the program chose. */
  readonly trace: readonly Game[];
  /** The positions to which the last guess may lead. */
  readonly allowed: readonly Game[];
  readonly slip: Slip;
}

export interface Rules {
  readonly ties: HandoutTies;
  /** The seconds that an answer may take. */
  readonly answerTime: number;
  /** The further seconds that the first answer of a run may take. */
  readonly startTime: number;
}

/** A long list earns more time, since a right program need not be a quick one. */
const WORDS_PER_EXTRA_SECOND = 200;

export const answerIn = ({ dictionary, mask, misses }: Game): Answer => ({
  pattern: spell(dictionary, mask),
  misses,
});

/** The position that the program chose, or its slip. */
async function judge(run: Run, line: string | Breakdown, allowed: readonly Game[]): Promise<Game | Slip> {
  if (typeof line !== 'string') return line;
  const answer = parseAnswer(line);
  if (answer) {
    const chosen = allowed.find((game) => answerLine(answerIn(game)) === answerLine(answer));
    if (!chosen) return { kind: 'wrong', line, answer };
    return run.surplus === undefined ? chosen : { kind: 'surplus', line: run.surplus };
  }
  const message = parseError(line);
  if (message !== undefined) return { kind: 'error', line, message };
  return (await run.flood()) ?? { kind: 'nonsense', line };
}

export class Referee {
  #run?: Run;
  #played: ListedGame[] = [];
  readonly #launch: Launch;

  constructor(launch: Launch) {
    this.#launch = launch;
  }

  get isRunning(): boolean {
    return this.#run !== undefined;
  }

  /** Ends the program. The next game starts it afresh. */
  stop(): void {
    this.#run?.stop();
    this.#run = undefined;
    this.#played = [];
  }

  async play(game: ListedGame, { ties, answerTime, startTime }: Rules): Promise<Failure | undefined> {
    let seconds = answerTime + (this.#run ? 0 : startTime);
    const run = (this.#run ??= this.#launch());
    const { dictionary, guesses } = scriptOf(game);
    const trace = [newGame(dictionary)];
    const upTo = (turns: number) => ({ ...game, guesses: game.guesses.slice(0, turns) });
    for (const [turn, guess] of guesses.entries()) {
      const before = trace[turn];
      if (!before.mask.includes(null)) break;
      const lines = [...(turn === 0 ? gameLines(game) : []), guessLine(game.guesses[turn])];
      const line = run.ask(lines, seconds + Math.floor(game.words.length / WORDS_PER_EXTRA_SECOND));
      seconds = answerTime;
      const allowed = successors(greedySetter(ties), before, guess);
      const outcome = await judge(run, await line, allowed);
      if ('kind' in outcome) {
        const failure = { earlier: [...this.#played], game: upTo(turn + 1), trace, allowed, slip: outcome };
        // After any other slip, the lines that follow can no longer be matched with guesses.
        if (outcome.kind === 'wrong' || outcome.kind === 'error') this.#played.push(failure.game);
        else this.stop();
        return failure;
      }
      trace.push(outcome);
    }
    this.#played.push(upTo(trace.length - 1));
  }

  /** Starts the program afresh, and plays games until one goes wrong. */
  async replay(games: readonly ListedGame[], rules: Rules): Promise<Failure | undefined> {
    this.stop();
    for (const game of games) {
      const failure = await this.play(game, rules);
      if (failure) return failure;
    }
  }
}
