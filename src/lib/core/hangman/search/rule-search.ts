/**
 * The search against a setter that follows a user's rule (Equation 1). Nothing is known of the rule, so every guess
 * that splits the words is tried, and no bound from a subset of the words applies.
 */
import { Clock } from '../../clock.ts';
import type { OwnSetter } from '../own-setter.ts';
import type { Dictionary } from '../../words/dictionary.ts';
import { familiesOf, isMiss } from '../families.ts';
import { GameSearch, type BudgetSearch, type Inquiry } from './game-search.ts';
import type { Position, Survey } from './word-index.ts';

export class RuleSearch extends GameSearch {
  readonly tactics = ['misses first'] as const;
  readonly #setter: OwnSetter;
  #clock = new Clock();

  constructor(dictionary: Dictionary, setter: OwnSetter) {
    super(dictionary);
    this.#setter = setter;
  }

  override advance(attempt: BudgetSearch, clock: Clock, effort?: number): number {
    this.#clock = clock;
    return super.advance(attempt, clock, effort);
  }

  protected *inquire(words: Position, survey: Survey, budget: number): Inquiry {
    const { dictionary } = this;
    for (const guessed of survey.guesses) {
      // A rule can take any time, so the clock is read before each call.
      this.#clock.spend(Infinity);
      const kept = this.#setter.answer(dictionary, guessed, familiesOf(dictionary, words, guessed));
      const question = {
        words: kept.words,
        budget: budget - Number(isMiss(kept)),
        open: survey.open,
        guessed,
      };
      if (question.budget < 0) continue;
      if (this.winsHit(kept.words, survey, guessed, question.budget) ?? (yield question)) return guessed;
    }
    return undefined;
  }
}
