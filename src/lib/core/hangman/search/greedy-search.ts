/**
 * The search against greedy (Equation 1). Removing words can raise greedy's value, so no bound from a subset of the
 * words applies.
 */
import { least } from 'd3-array';
import type { Dictionary } from '../../words/dictionary.ts';
import { positionsOf } from '../families.ts';
import { tieOrder, type Ties } from '../greedy.ts';
import { GameSearch, type Inquiry } from './game-search.ts';
import type { Position, Survey } from './word-index.ts';

export class GreedySearch extends GameSearch {
  readonly tactics = ['misses first'] as const;
  readonly ties: Ties;

  constructor(dictionary: Dictionary, ties: Ties, memoryCap?: number) {
    super(dictionary, memoryCap);
    this.ties = ties;
  }

  protected *inquire(words: Position, survey: Survey, budget: number): Inquiry {
    const { guesses, holders, largestHits, open } = survey;
    const fewestHolders = fewestHoldersToWin(words.length, survey, budget);
    for (let i = 0; i < guesses.length; i++) {
      const guessed = guesses[i];
      const lead = words.length - holders[i] - largestHits[i];
      if (lead >= 0) {
        if (holders[i] < fewestHolders) continue;
        const left = budget - 1;
        if (!(this.winsMiss(words, survey, i, left) ?? (yield this.askMiss(words, survey, guessed, left))))
          continue;
        // Every rule but `any` gives a tie to the miss.
        if (lead > 0 || this.ties !== 'any') return guessed;
      }
      let won = true;
      for (const hit of this.keptHits(words, guessed, largestHits[i])) {
        won &&= this.winsHit(hit, survey, guessed, budget) ?? (yield { words: hit, budget, open, guessed });
      }
      if (won) return guessed;
    }
    return undefined;
  }

  /** The hits that greedy may keep, given the `size` of the largest. */
  keptHits(words: Position, guess: number, size: number): Position[] {
    const ties = this.ties;
    const largest = this.index.hits(words, guess, size);
    if (ties === 'any' || largest.length === 1) return largest;
    const positions = (family: Position) => positionsOf(this.dictionary.words[family[0]], guess);
    return [least(largest, (a, b) => tieOrder[ties](positions(a), positions(b))) ?? largest[0]];
  }
}

/**
 * The fewest words that a missed guess must remove in order to start a win. Greedy keeps answering with misses until
 * one word is left or some guess's largest hit outgrows its miss, and each removed word narrows that gap by at most
 * one. So this miss and the best later ones must together remove as many words as the smallest gap.
 */
function fewestHoldersToWin(size: number, { holders, largestHits }: Survey, budget: number): number {
  if (budget === 0) return Infinity;
  let lead = size - 1;
  for (let i = 0; i < holders.length; i++) lead = Math.min(lead, size - holders[i] - largestHits[i] + 1);
  for (let i = 0; i < budget - 1 && lead > 0; i++) lead -= holders[i];
  return lead;
}
