import * as v from 'valibot';
import { untrack } from 'svelte';
import type { Dictionary } from '../core/hangman/dictionary';
import { gameTrace, hasGuessed, winner, type Turn } from '../core/hangman/game';
import { Query } from './query.svelte';
import type { Timeline } from './timeline';
import { areDistinctBelow, Index, SavedTurns, saveTurns } from '../core/formats/saved-parts';
import { requireFit } from '../core/formats/saved-work';

export const SavedMatch = v.object({
  role: v.picklist(['guesser', 'setter', 'watcher']),
  turns: SavedTurns,
  step: Index,
  showHint: v.boolean(),
});

export type Role = v.InferOutput<typeof SavedMatch>['role'];

/** One game of Hangman, in which the solver plays whichever side the user does not. */
export class Match implements Timeline {
  #role = $state<Role>('guesser');
  #turns = $state.raw<readonly Turn[]>([]);
  #step = $state(0);
  /** Moves asked for but not yet answered, so that quick typing loses none. 'best' is perfect play. */
  #queue = $state.raw<readonly (number | 'best')[]>([]);
  showHint = $state(false);

  readonly #whole = $derived.by(() => gameTrace(this.rules.dictionary, this.#turns));
  /** Lowering d can end the game early; the later turns come back if it is raised again. */
  readonly trace = $derived.by(() => {
    const end = this.#whole.findIndex((game) => winner(game, this.d ?? Infinity));
    return end < 0 ? this.#whole : this.#whole.slice(0, end + 1);
  });
  readonly game = $derived(this.trace[this.step]);
  readonly winner = $derived.by(() => winner(this.game, this.d ?? Infinity));

  readonly #wantsAdvice = $derived(
    !this.winner && (this.showHint || this.#role === 'setter' || this.#queue[0] === 'best'),
  );
  readonly advice = new Query('bestGuess', () => (this.#wantsAdvice ? this.game : undefined));

  /** The guess that awaits the setter's answer. */
  readonly openGuess = $derived.by(() => {
    const [next] = this.#queue;
    if (this.winner) return undefined;
    if (typeof next === 'number') return next;
    return next === 'best' || this.#role === 'setter' ? this.advice.result?.guess : undefined;
  });
  readonly replies = new Query('rateReplies', () =>
    this.openGuess === undefined ? undefined : { game: this.game, guess: this.openGuess },
  );

  constructor(private readonly rules: { readonly dictionary: Dictionary; readonly d: number | undefined }) {}

  /** Call while a component that shows the match is being made. */
  connect(): void {
    this.advice.connect();
    this.replies.connect();
    $effect(() => {
      const best = this.#queue.length > 0 && this.replies.result?.[0];
      if (best) untrack(() => this.answer(best.positions));
    });
  }

  get d(): number | undefined {
    return this.rules.d;
  }

  get role(): Role {
    return this.#role;
  }
  set role(role: Role) {
    this.#role = role;
    this.#queue = [];
  }

  get last(): number {
    return this.trace.length - 1;
  }
  get step(): number {
    return Math.min(this.#step, this.last);
  }
  set step(step: number) {
    this.#step = step;
    this.#queue = [];
  }
  get extend(): (() => void) | undefined {
    return this.winner ? undefined : () => (this.#queue = [...this.#queue, 'best']);
  }

  get takesGuesses(): boolean {
    return this.#role === 'guesser' && !this.winner;
  }

  guess(symbol: number): void {
    if (!this.takesGuesses || hasGuessed(this.game, symbol) || this.#queue.includes(symbol)) return;
    this.#queue = [...this.#queue, symbol];
  }

  answer(positions: readonly number[]): void {
    if (this.openGuess === undefined) return;
    const turns = [...this.game.turns, { guess: this.openGuess, positions }];
    this.#turns = turns;
    this.#step = turns.length;
    const isNew = (next: number | 'best') => next === 'best' || !hasGuessed(this.game, next);
    this.#queue = this.winner ? [] : this.#queue.slice(1).filter(isNew);
  }

  undo(): void {
    this.restart(this.game.turns.slice(0, -1));
  }

  restart(turns: readonly Turn[] = []): void {
    this.#turns = turns;
    this.step = turns.length;
  }

  save(): v.InferInput<typeof SavedMatch> {
    return { role: this.#role, turns: saveTurns(this.#turns), step: this.#step, showHint: this.showHint };
  }

  restore({ role, turns, step, showHint }: v.InferOutput<typeof SavedMatch>): void {
    if (turns.length > 0) {
      const { dictionary } = this.rules;
      requireFit(
        areDistinctBelow(
          turns.map(({ guess }) => guess),
          dictionary.symbols.length,
        ),
        'a guess',
      );
      // Throws if an answer is a lie.
      gameTrace(dictionary, turns);
    }
    this.restart(turns);
    Object.assign(this, { role, step, showHint });
  }
}
