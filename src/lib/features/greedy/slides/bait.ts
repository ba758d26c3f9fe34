import { dictionaryOf } from '$lib/core/words/dictionary';
import { hangmanTasks } from '$lib/features/hangman';
import { Play } from '$lib/features/play';
import { Query } from '$lib/kit/query/query.svelte';

const WORDS = ['form', 'from', 'quiz'];

function playOn(name: string, words: readonly string[], guess: string): Play {
  const play = new Play();
  play.words.use(name, dictionaryOf(words));
  // The game uses the whole alphabet, so a letter has another number here than in the words alone.
  play.treePath = [play.dictionary.symbols.indexOf(guess)];
  return play;
}

/** Three words on which greedy goes wrong at the first guess. */
export class Bait {
  readonly play = playOn('Three words', WORDS, 'f');
  readonly guess = this.play.treePath[0];
  readonly families = new Query(hangmanTasks.rateReplies, () => ({
    game: this.play.match.game,
    guess: this.guess,
  }));
}

/** With a fourth word, some guesses are better than others, and so are some answers to the guess that is open. */
export const smallTree = (): Play => playOn('Four words', [...WORDS, 'firm'], 'o');
