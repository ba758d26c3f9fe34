import * as v from 'valibot';
import type { Dictionary } from '$lib/core/words/dictionary';
import { gameTrace, type Game } from '$lib/core/hangman/game';
import { isRule, type Heuristic, type RuleSource } from '$lib/core/hangman/opponent';
import type { RatedTurn } from '$lib/core/hangman/playout';
import { Query } from '$lib/kit/query/query.svelte';
import { hangmanTasks } from '$lib/features/hangman';
import { Steps } from '$lib/kit/timeline/steps.svelte';
import { isMiss } from '$lib/core/hangman/families';
import { areDistinctBelow, Index } from '$lib/core/saved/parts';
import { requireFit } from '$lib/core/saved/file';
import { field, saved } from '$lib/kit/saving/saved';

export interface DuelRules {
  readonly dictionary: Dictionary;
  /** The setter that meets the optimal one. */
  readonly opponent: Heuristic<RuleSource>;
  /** While this is true, no game is played. */
  readonly isWaiting?: boolean;
  /** The guesses to step through until the user makes their own. */
  readonly script: readonly number[];
}

/** One setter's game after the guesses so far. */
export interface DuelSide {
  readonly game: Game;
  /** The game before its last turn. */
  readonly before: Game;
  readonly turns: readonly RatedTurn[];
  /** The number of misses that the setter forced. */
  readonly forced: number;
  /** The misses on symbols that were already ruled out. A guesser facing only this setter would not make them. */
  readonly wasted: number;
}

/** The optimal setter and another, greedy or the user's own, answer the same guesses. */
export class Duel extends Steps {
  #ownGuesses = $state.raw<readonly number[]>([]);

  readonly guesses = $derived.by(() => [
    ...this.#ownGuesses,
    ...this.rules.script.filter((guess) => !this.#ownGuesses.includes(guess)),
  ]);
  readonly games = new Query(hangmanTasks.duel, () => {
    const { dictionary, opponent, isWaiting } = this.rules;
    return isWaiting ? undefined : { dictionary, opponent, guesses: this.guesses };
  });
  readonly usesRule = $derived.by(() => isRule(this.rules.opponent));

  constructor(readonly rules: DuelRules) {
    super(() => this.#lastStep());
    this.step = 1;
  }

  #lastStep(): number {
    const games = this.games.result;
    return games ? Math.max(games.heuristic.length, games.optimal.length) : this.guesses.length;
  }
  get guessed(): readonly number[] {
    return (this.games.result ?? this).guesses.slice(0, this.step);
  }

  side(setter: 'heuristic' | 'optimal'): DuelSide {
    const turns = this.games.result?.[setter].slice(0, this.step) ?? [];
    const trace = gameTrace(this.rules.dictionary, turns);
    const game = trace[turns.length];
    const wasted = turns.filter((turn) => isMiss(turn) && turn.families.length === 1).length;
    return { turns, game, before: trace.at(-2) ?? trace[0], forced: game.misses - wasted, wasted };
  }

  guess(symbol: number): void {
    const { guessed } = this;
    if (guessed.includes(symbol)) return;
    if (this.guesses[guessed.length] !== symbol) this.#ownGuesses = [...guessed, symbol];
    this.step = guessed.length + 1;
  }

  forget(): void {
    this.#ownGuesses = [];
  }

  reset(step = 1): void {
    this.forget();
    this.step = step;
  }

  readonly saved = saved(this, {
    guesses: field(
      v.array(Index),
      () => this.#ownGuesses,
      (guesses) => {
        requireFit(areDistinctBelow(guesses, this.rules.dictionary.symbols.length), 'a guess');
        this.#ownGuesses = guesses;
      },
    ),
    step: this.savedStep,
  });
}
