import * as v from 'valibot';
import { describeRange } from '$lib/core/bounds';
import { bestValue, isMissEvidentlyBest, provedBest } from '$lib/core/hangman/advice';
import { gameTrace, hasGuessed, winner, type Game, type Turn } from '$lib/core/hangman/game';
import type { TieRule } from '$lib/core/hangman/greedy';
import { isRule, type Opponent, type RuleSource } from '$lib/core/hangman/opponent';
import { SavedTurns, saveTurns } from '$lib/core/hangman/saved-turns';
import { requireFit } from '$lib/core/saved/file';
import { areDistinctBelow, Index } from '$lib/core/saved/parts';
import type { Dictionary } from '$lib/core/words/dictionary';
import { Match } from '$lib/kit/match/match.svelte';
import { Query } from '$lib/kit/query/query.svelte';
import { field, saved } from '$lib/kit/saving/saved';
import { hangmanTasks } from './tasks';

const ROLES = ['guesser', 'setter', 'watcher'] as const;
export type Role = (typeof ROLES)[number];

type Positions = Turn['positions'];

export interface MatchRules {
  readonly dictionary: Dictionary;
  readonly d: number | undefined;
  /** Answers guesses in place of the optimal setter. */
  readonly reply?: (game: Game, guess: number) => Positions;
  /** Tells the perfect guesser that the setter is greedy with this tie rule, or the user's own, which then answers. */
  readonly heuristic?: TieRule | RuleSource;
  /** A whole game worked out beforehand, shown in place of the turns played. */
  readonly preparedTurns?: readonly Turn[];
}

/** One game of Hangman. The user guesses, sets or watches. */
export class HangmanMatch extends Match<Game, Turn, Positions> {
  #role = $state<Role>('guesser');
  readonly winner = $derived.by(() => winner(this.game, this.d ?? Infinity));

  readonly #asksAdvice = $derived(this.wantsAdvice && !this.isGuessHurried);
  readonly advice = new Query(hangmanTasks.bestGuess, () =>
    this.#asksAdvice ? { game: this.game, opponent: this.opponent } : undefined,
  );

  /** When a miss is plainly the best answer, no search is needed. On a big graph it would delay every guess. */
  readonly #isMissBest = $derived(
    this.openGuess !== undefined && isMissEvidentlyBest(this.game, this.openGuess),
  );
  readonly #asksReplies = $derived.by(() =>
    this.isUserSetter
      ? this.showHint || this.awaits === 'answer'
      : !this.rules.reply && !isRule(this.opponent) && !this.#isMissBest,
  );
  readonly replies = new Query(hangmanTasks.rateReplies, () =>
    this.openGuess !== undefined && this.#asksReplies
      ? { game: this.game, guess: this.openGuess }
      : undefined,
  );

  readonly ruleAnswer = new Query(hangmanTasks.ruleAnswers, () => {
    const { opponent: rule, game, openGuess: guess } = this;
    return isRule(rule) && guess !== undefined ? { rule, asked: [{ game, guess }] } : undefined;
  });

  readonly saved = saved(
    this as { role: Role },
    {
      role: v.picklist(ROLES),
      turns: field(
        SavedTurns,
        () => saveTurns(this.played),
        (turns) => {
          const guesses = turns.map(({ guess }) => guess);
          requireFit(
            turns.length === 0 || areDistinctBelow(guesses, this.rules.dictionary.symbols.length),
            'a guess',
          );
          this.restoreTurns(turns);
        },
      ),
      ...this.savedView,
      hurried: field(
        v.optional(v.array(Index), []),
        () => this.hurried,
        (hurried) => (this.hurried = hurried),
      ),
    },
    { describe: () => this.description },
  );

  constructor(private readonly rules: MatchRules) {
    super();
  }

  override connect(): void {
    super.connect();
    this.ruleAnswer.connect();
  }

  protected replay(turns: readonly Turn[]): Game[] {
    return gameTrace(this.rules.dictionary, turns);
  }
  hasEnded(game: Game): boolean {
    return winner(game, this.d ?? Infinity) !== undefined;
  }
  protected isLegal(symbol: number): boolean {
    return this.takesGuesses && !hasGuessed(this.game, symbol);
  }
  protected turnOf(guess: number, positions: Positions): Turn {
    return { guess, positions };
  }

  protected answerTo(guess: number): Positions | undefined {
    if (isRule(this.opponent)) return this.ruleAnswer.result?.[0].positions;
    if (this.rules.reply && !this.isUserSetter) return this.rules.reply(this.game, guess);
    if (this.#isMissBest) return [];
    return provedBest(this.replies.soFar ?? [])?.positions;
  }
  protected get bestAnswerSoFar(): Positions | undefined {
    return this.replies.soFar?.[0]?.positions;
  }
  override get worthSoFar(): string | undefined {
    const { advice, replies } = this;
    const misses = this.openGuess === undefined ? advice.soFar : replies.soFar && bestValue(replies.soFar);
    return misses && `${describeRange(misses)} misses`;
  }

  protected override get preparedTurns(): readonly Turn[] | undefined {
    return this.rules.preparedTurns;
  }
  get d(): number | undefined {
    return this.rules.d;
  }

  /** The setter that all advice on this game assumes. Unless a heuristic is answering, it assumes the worst. */
  get opponent(): Opponent<RuleSource> {
    return (!this.isUserSetter && this.rules.heuristic) || 'optimal';
  }

  get role(): Role {
    return this.#role;
  }
  set role(role: Role) {
    this.#role = role;
    this.dropWaitingMoves();
  }
  protected override get isUserSetter(): boolean {
    return this.#role === 'setter';
  }
  get takesGuesses(): boolean {
    return this.#role === 'guesser' && !this.isOver;
  }
}
