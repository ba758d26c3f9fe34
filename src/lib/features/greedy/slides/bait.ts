import { dictionaryOf } from '$lib/core/words/dictionary';
import { hangmanTasks } from '$lib/features/hangman';
import { Play } from '$lib/features/play';
import { Query } from '$lib/kit/query/query.svelte';

const WORDS = dictionaryOf(['form', 'from', 'quiz']);

/** Three words on which greedy goes wrong at the first guess. */
export class Bait {
  readonly play = new Play();
  readonly guess: number;
  readonly families = new Query(hangmanTasks.rateReplies, () => ({
    game: this.play.match.game,
    guess: this.guess,
  }));

  constructor() {
    this.play.words.use('Three words', WORDS);
    // The game uses the whole alphabet, so f has another number here than in the three words alone.
    this.guess = this.play.dictionary.symbols.indexOf('f');
    this.play.treePath = [this.guess];
  }
}
