import { undominated } from '$lib/core/graph/graph';
import { isMiss } from '$lib/core/hangman/families';
import { hasGuessed, type Game } from '$lib/core/hangman/game';
import { Query } from '$lib/kit/query/query.svelte';
import { HangmanMatch, hangmanTasks } from '$lib/features/hangman';
import type { DominatingSetStages } from '../stages.svelte';
import type { Timeline } from '$lib/kit/timeline/timeline';

interface AskedStep {
  readonly game: Game;
  /** A guess whose answer is still hidden. */
  readonly asked?: number;
}

export const isNamed = (game: Game): boolean => game.words.length === 1 && !game.turns.every(isMiss);

/** A mirror game that stops before each of the setter's answers, so that the class can be asked. */
export class AskedGame implements Timeline {
  /** The guesses that the class made. If there are none, the guesser plays a smallest dominating set. */
  own = $state.raw<readonly number[]>([]);
  /** Shows the prepared game. While the setter is thinking, it shows the turns before the class's last guess. */
  readonly #match = new HangmanMatch(this);
  #step = $state(0);

  readonly playout = new Query(hangmanTasks.playToTheEnd, () => {
    const guesses = this.own.length > 0 ? this.#completed() : this.reduction.gamma.result?.set;
    return guesses && { dictionary: this.reduction.dictionary, guesses };
  });

  readonly #moments = $derived.by(() => {
    const { trace } = this.#match;
    const moments: AskedStep[] = [];
    for (const [turn, game] of trace.entries()) {
      const isOver = this.#match.hasEnded(game);
      // Once only one word is left, spelling it out takes one step, however many letters remain.
      const isSpelling = turn > this.own.length && isNamed(moments[moments.length - 1].game);
      if (isOver || !isSpelling) moments.push({ game });
      const asked = trace[turn + 1]?.turns[turn].guess ?? this.own[turn];
      if (asked !== undefined && !isOver && !isNamed(game)) moments.push({ game, asked });
    }
    return moments;
  });
  readonly moment = $derived(this.#moments[Math.min(this.step, this.#moments.length - 1)]);

  constructor(readonly reduction: DominatingSetStages) {}

  get dictionary() {
    return this.reduction.dictionary;
  }
  get d() {
    return this.reduction.d;
  }
  get preparedTurns() {
    return this.playout.result;
  }

  /** Adds a vertex if one more would dominate the graph. On K3,3 the solver's own guesses might never lead to a hit. */
  #completed(): readonly number[] {
    const { graph } = this.reduction;
    const dominates = (set: readonly number[]) => undominated(graph, set).length === 0;
    if (dominates(this.own)) return this.own;
    return [...graph.labels.keys()].map((v) => [...this.own, v]).find(dominates) ?? this.own;
  }

  /** While the setter thinks there is always a next step, so that a quick click does not leave the slide. */
  get last(): number {
    return this.playout.status === 'done' ? this.#moments.length - 1 : this.#step + 1;
  }
  get step(): number {
    return Math.min(this.#step, this.last);
  }
  set step(step: number) {
    this.#step = step;
  }

  guess(symbol: number): void {
    const { game } = this.moment;
    if (hasGuessed(game, symbol) || this.#match.hasEnded(game)) return;
    this.#step = this.#moments.findIndex((moment) => moment.game === game) + 1;
    this.#match.restart(game.turns);
    this.own = [...game.turns.map(({ guess }) => guess), symbol];
  }

  forget(): void {
    this.restart();
  }

  restart(own: readonly number[] = []): void {
    this.#match.restart();
    this.own = own;
  }
}
