import { untrack } from 'svelte';
import * as v from 'valibot';
import { counted } from '$lib/core/prose';
import { Index } from '$lib/core/saved/parts';
import type { Query } from '../query/query.svelte';
import { field } from '../saving/saved';
import type { Timeline } from '../timeline/timeline';

/** The solver's guess. Until it is `exact`, it is only the best found so far. */
export interface Advice {
  readonly guess: number;
  readonly exact: boolean;
}

/** The parts of a `Query` that do not depend on its input. */
type Search<Found> = Pick<
  Query<never, Found, Found>,
  'status' | 'result' | 'soFar' | 'error' | 'cancel' | 'restart'
> & { connect(): unknown };

/**
 * One game between a guesser and a setter, in which the solver plays whichever side the user does not.
 * A game gives its rules as the abstract members.
 */
export abstract class Match<Game, Turn, Answer> implements Timeline {
  /** The game before any turn, and after each. Throws if an answer is a lie. */
  protected abstract replay(turns: readonly Turn[]): readonly Game[];
  abstract hasEnded(game: Game): boolean;
  protected abstract isLegal(guess: number): boolean;
  protected abstract turnOf(guess: number, answer: Answer): Turn;
  /** The search for the best guess. It should run while `wantsAdvice`. */
  abstract readonly advice: Search<Advice>;
  /** The search for the best answer to `openGuess`. */
  abstract readonly replies: Search<unknown>;
  /** The setter's answer, or undefined while it is still thinking. */
  protected abstract answerTo(guess: number): Answer | undefined;
  protected abstract get bestAnswerSoFar(): Answer | undefined;

  showHint = $state(false);
  protected played = $state.raw<readonly Turn[]>([]);
  /** The turns, counted from 0, in which the user stopped the search and took its best move so far. */
  protected hurried = $state.raw<readonly number[]>([]);
  #step = $state(0);
  /** Whether a move led to the turn shown, and not a link or a step through the game. */
  #hasJustMoved = $state(false);
  /** The guesses that wait for an answer, so that quick typing loses none. 'best' lets the solver choose the guess. */
  #queue = $state.raw<readonly (number | 'best')[]>([]);
  #hurriedGuess = $state.raw<{ game: Game; guess: number }>();

  readonly #turns = $derived.by(() => this.preparedTurns ?? this.played);
  readonly #replayed = $derived.by(() => this.replay(this.#turns));
  /** A change of rules can end the game early. The later turns come back if it is changed back. */
  readonly trace = $derived.by(() => {
    const end = this.#replayed.findIndex((game) => this.hasEnded(game));
    return end < 0 ? this.#replayed : this.#replayed.slice(0, end + 1);
  });
  readonly game = $derived(this.trace[this.step]);
  readonly isOver = $derived.by(() => this.hasEnded(this.game));

  readonly #isSolversGuess = $derived.by(() => this.#queue[0] === 'best' || this.isUserSetter);
  protected readonly isGuessHurried = $derived(this.#hurriedGuess?.game === this.game);
  protected readonly wantsAdvice = $derived.by(
    () =>
      !this.isOver &&
      (this.showHint || (this.#isSolversGuess && this.standInGuess === undefined && !this.isGuessHurried)),
  );

  /** The guess that awaits the setter's answer. */
  readonly openGuess = $derived.by(() => {
    const [next] = this.#queue;
    if (this.isOver) return undefined;
    if (typeof next === 'number') return next;
    if (this.isGuessHurried) return this.#hurriedGuess?.guess;
    return this.#isSolversGuess ? (this.standInGuess ?? this.advice.result?.guess) : undefined;
  });

  /** The saved fields that all games share. List them after the turns, which must be restored first. */
  protected readonly savedView = {
    step: field(
      Index,
      () => this.#step,
      (step) => (this.step = step),
    ),
    showHint: field(
      v.boolean(),
      () => this.showHint,
      (shows) => (this.showHint = shows),
    ),
  };

  /** Names the game among a page's earlier states. */
  protected get description(): string | false {
    return this.played.length > 0 && `a game of ${counted(this.played.length, 'guess', 'guesses')}`;
  }

  /** Whether the user is the setter, so that the solver guesses without being asked. */
  protected get isUserSetter(): boolean {
    return false;
  }
  /** A guess that takes the place of the solver's. */
  protected get standInGuess(): number | undefined {
    return undefined;
  }
  /** Turns worked out beforehand, which take the place of those played. */
  protected get preparedTurns(): readonly Turn[] | undefined {
    return undefined;
  }
  /** The value of the move being searched for, as far as it is known, in words. */
  get worthSoFar(): string | undefined {
    return undefined;
  }

  /** Why the last guess asked for was not made. */
  get refusal(): string | undefined {
    return undefined;
  }

  /** Starts the searches. Call this while the component that shows the match is initialised. */
  connect(): void {
    this.advice.connect();
    this.replies.connect();
    $effect(() => {
      // The effect must depend on the queue too, since a move can be queued after its guess is known.
      if (this.#queue.length === 0 || this.openGuess === undefined) return;
      const answer = this.answerTo(this.openGuess);
      if (answer !== undefined) untrack(() => this.answer(answer));
    });
  }

  /** Whether play waits for the solver's answer, or for its guess. */
  get awaits(): 'answer' | 'guess' | undefined {
    if (this.isOver) return undefined;
    if (this.openGuess === undefined) return this.#isSolversGuess ? 'guess' : undefined;
    return this.#queue.length > 0 ? 'answer' : undefined;
  }

  /** Makes the best move found so far, which may not be the best. */
  hurry(): void {
    const [answer, advice] = [this.bestAnswerSoFar, this.advice.soFar];
    if (this.awaits === 'guess' && advice) this.#hurriedGuess = { game: this.game, guess: advice.guess };
    else if (this.awaits === 'answer' && answer !== undefined) this.answer(answer, true);
  }

  get hasJustEnded(): boolean {
    return this.#hasJustMoved && this.isOver;
  }

  get wasHurried(): boolean {
    return this.hurried.includes(this.step - 1);
  }

  get last(): number {
    // Before the first turn there may be no dictionary to replay on.
    return this.#turns.length === 0 ? 0 : this.trace.length - 1;
  }
  get step(): number {
    return Math.min(this.#step, this.last);
  }
  set step(step: number) {
    this.#step = Math.min(step, this.played.length);
    this.#hasJustMoved = false;
    this.dropWaitingMoves();
  }
  get extend(): (() => void) | undefined {
    return this.isOver ? undefined : () => (this.#queue = [...this.#queue, 'best']);
  }

  allows(guess: number): boolean {
    return !this.isOver && this.isLegal(guess);
  }

  guess(guess: number): void {
    if (this.allows(guess)) this.#queue = [...this.#queue, guess];
  }

  answer(answer: Answer, isHurried = this.isGuessHurried): void {
    if (this.openGuess === undefined) return;
    const [turn, waiting] = [this.turnOf(this.openGuess, answer), this.#queue.slice(1)];
    const { step } = this;
    const hurried = this.hurried.filter((earlier) => earlier < step);
    this.restart([...this.played.slice(0, step), turn], isHurried ? [...hurried, step] : hurried);
    this.#hasJustMoved = true;
    this.#queue = waiting.filter((next) => (next === 'best' ? !this.isOver : this.allows(next)));
  }

  undo(): void {
    this.restart(this.played.slice(0, Math.max(0, this.step - 1)), this.hurried);
  }

  restart(turns: readonly Turn[] = [], hurried: readonly number[] = []): void {
    this.played = turns;
    this.hurried = hurried.filter((turn) => turn < turns.length);
    this.#step = turns.length;
    this.#hasJustMoved = false;
    this.dropWaitingMoves();
  }

  newGame(): void {
    this.restart();
  }

  /** Like `restart`, but for saved turns. Throws if an answer fits no word. */
  protected restoreTurns(turns: readonly Turn[], hurried?: readonly number[]): void {
    if (turns.length > 0) this.replay(turns);
    this.restart(turns, hurried);
  }

  protected dropWaitingMoves(): void {
    this.#queue = [];
    this.#hurriedGuess = undefined;
  }
}

export type AnyMatch = Match<unknown, unknown, unknown>;
