import * as v from 'valibot';
import { wholeNumber } from '$lib/core/saved/parts';
import { requireFit } from '$lib/core/saved/file';
import { pick, seededRandom } from '$lib/core/random';
import type { WordleGame } from '$lib/core/wordle/game';
import { alphabetOf, everyString, stocksOf } from '$lib/core/wordle/lemma3';
import { largestReply } from '$lib/core/wordle/setters';
import { WordChoice } from '$lib/features/words';
import { saved } from '$lib/kit/saving/saved';
import { WordleMatch, type WordleRules } from '../match.svelte';

/** This gives at most 4,096 words. */
export const MAX_SIGMA = 8;
export const MAX_STRING_LENGTH = 4;

/** Theorem 3: a game of feasible guesses, on every string over σ symbols or on a word list. */
export class SmallAlphabet implements WordleRules {
  readonly feasibleOnly = true;
  source = $state<'strings' | 'list'>('strings');
  sigma = $state(5);
  length = $state(4);
  readonly words = new WordChoice('common', 5, () => this.match.newGame());

  readonly dictionary = $derived(
    this.source === 'list' ? this.words.dictionary : everyString(this.sigma, this.length),
  );
  readonly alphabet = $derived(alphabetOf(this.dictionary));
  readonly match = new WordleMatch(this, 'largest');
  readonly stocks = $derived(stocksOf(this.match.game));

  /** Guesses any feasible word. The seed makes a rehearsed game repeat, and the opening example take all σ guesses. */
  readonly guesser = ({ words, turns }: WordleGame): number => pick(words, seededRandom(turns.length + 2));

  readonly saved = saved(
    this,
    {
      source: v.picklist(['strings', 'list']),
      sigma: wholeNumber(2, MAX_SIGMA),
      length: wholeNumber(1, MAX_STRING_LENGTH),
      words: this.words.saved,
      match: this.match.saved,
    },
    {
      show: { words: () => this.change({ source: 'list' }) },
      before: () => this.match.newGame(),
      after: ({ match }) =>
        requireFit(
          match.turns.every(([guess], turn) => this.match.trace[turn].words.includes(guess)),
          'a guess',
        ),
    },
  );

  /** Plays the rest of the game at once, against the setter that keeps the most words. */
  playOut(): void {
    const { match } = this;
    while (!match.isWon) {
      const guess = this.guesser(match.game);
      match.restart([...match.game.turns, { guess, marking: largestReply(match.game, guess) }]);
    }
  }

  change(changes: Partial<Pick<SmallAlphabet, 'source' | 'sigma' | 'length'>>): void {
    this.match.newGame();
    Object.assign(this, changes);
  }
}
