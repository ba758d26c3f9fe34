/**
 * The search against the optimal setter (Equation 2). All its pruning rests on one fact: removing words never raises
 * the value.
 */
import type { Dictionary } from '../../words/dictionary.ts';
import { GameSearch, type Inquiry, type BudgetQuestion, type Tactic } from './game-search.ts';
import { MissesAlone } from './misses-alone.ts';
import { OneSymbolApart } from './one-symbol-apart.ts';
import { SmallCover } from './small-cover.ts';
import type { Position, Survey } from './word-index.ts';

/** With a smaller budget, searching is quicker than computing a bound. */
const LEAST_BUDGET_TO_BOUND = 2;
/** Below these sizes, the `MissesAlone` bound takes more time than it saves. */
const LEAST_BUDGET_TO_LOOK_AHEAD = 4;
const FEWEST_WORDS_TO_LOOK_AHEAD = 150;
/** This many steps of `MissesAlone` take about as long as surveying one word. */
const LOOK_AHEAD_STEPS_PER_WORD = 8;

export class OptimalSearch extends GameSearch {
  readonly tactics = ['hits first', 'misses first'] as const;
  readonly #plain: boolean;
  #missesAlone: MissesAlone | undefined;
  #cover: SmallCover | undefined;
  #oneSymbolApart: OneSymbolApart | undefined;

  constructor(dictionary: Dictionary, plain = false, memoryCap?: number) {
    super(dictionary, memoryCap);
    this.#plain = plain;
  }

  protected *inquire(words: Position, survey: Survey, budget: number, tactic: Tactic): Inquiry {
    const { guesses, holders } = survey;
    // A symbol that every word holds is free, so it may as well be guessed now.
    const isFree = holders[0] === words.length;
    if (budget === 0 && !isFree) return;
    const hopeful = this.#hopefulGuesses(words, survey, budget);
    if (hopeful === 0) return;
    // If some hit cannot be won with the whole budget, neither can this position, whichever guess comes first.
    const hitsFirst = tactic === 'hits first';
    if (hitsFirst && !(yield* this.#winsHits(words, survey, 0, budget))) return;
    for (let i = 0; i < (isFree ? 1 : guesses.length); i++) {
      if ((hopeful & (1 << guesses[i])) === 0) continue;
      const left = budget - 1;
      if (this.winsMiss(words, survey, i, left) ?? (yield this.askMiss(words, survey, guesses[i], left))) {
        const won = (hitsFirst && i === 0) || (yield* this.#winsHits(words, survey, i, budget));
        return won ? guesses[i] : undefined;
      }
    }
    return undefined;
  }

  *#winsHits(
    words: Position,
    survey: Survey,
    i: number,
    budget: number,
  ): Generator<BudgetQuestion, boolean, boolean> {
    if (survey.largestHits[i] - 1 <= budget) return true;
    const guessed = survey.guesses[i];
    for (const hit of this.index.hits(words, guessed, budget + 2)) {
      const question = { words: hit, budget, open: survey.open, guessed };
      if (!(this.winsHit(hit, survey, guessed, budget) ?? (yield question))) return false;
    }
    return true;
  }

  /** The guesses that no bound rules out, as a signature. */
  #hopefulGuesses(words: Position, survey: Survey, budget: number): number {
    const { holders, open } = survey;
    if (this.#plain || budget < LEAST_BUDGET_TO_BOUND) return ~0;
    this.#oneSymbolApart ??= new OneSymbolApart(this.dictionary, this.index);
    const hopeful = this.#oneSymbolApart.hopefulGuesses(words, budget);
    if (hopeful === 0 || holders[0] === words.length) return hopeful;
    this.#cover ??= new SmallCover(this.index.signatures);
    if (
      open.length === 1 &&
      budget >= LEAST_BUDGET_TO_LOOK_AHEAD &&
      words.length >= FEWEST_WORDS_TO_LOOK_AHEAD
    ) {
      this.#missesAlone ??= new MissesAlone(this.index, this.#oneSymbolApart, this.#cover, this.losses);
      const mayWin = this.#missesAlone.mayWin(words, survey, budget);
      this.extraSteps += this.#missesAlone.steps / LOOK_AHEAD_STEPS_PER_WORD;
      return mayWin ? hopeful : 0;
    }
    // The guess that touches the last words is a hit and costs nothing, so the cover may have budget + 1 symbols.
    const mayCover = this.#cover.mayCover(
      words,
      open.reduce((a, b) => a | b),
      budget + 1,
    );
    this.extraSteps += this.#cover.steps;
    return mayCover ? hopeful : 0;
  }
}
