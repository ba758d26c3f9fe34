import { greatest } from 'd3';
import { englishDictionary } from '../../core/english/english';
import { withWholeAlphabet } from '../../core/hangman/dictionary';
import { familiesOf } from '../../core/hangman/families';
import { hasGuessed, newGame, play, winner, type Game } from '../../core/hangman/game';
import { greedyReply } from '../../core/hangman/greedy';
import { OPENING } from './opening-terms';
import { Moves } from './steps.svelte';

function commonestLetter(game: Game): number | undefined {
  const { symbols, words } = game.dictionary;
  const unguessed = [...symbols.keys()].filter((symbol) => !hasGuessed(game, symbol));
  return greatest(unguessed, (symbol) => game.words.filter((w) => words[w].includes(symbol)).length);
}

/** The game that the class loses to the greedy cheater. */
export class Opening {
  readonly dictionary = withWholeAlphabet(englishDictionary(OPENING.list, OPENING.length));
  readonly guesses = new Moves((guesses) => {
    const game = this.#traceOf(guesses)[guesses.length];
    return winner(game, OPENING.d) ? undefined : commonestLetter(game);
  });
  readonly trace = $derived(this.#traceOf(this.guesses.all));
  readonly game = $derived(this.trace[this.guesses.step]);

  #traceOf(guesses: readonly number[]): Game[] {
    const trace = [newGame(this.dictionary)];
    for (const [turn, guess] of guesses.entries()) {
      const { positions } = greedyReply(familiesOf(this.dictionary, trace[turn].words, guess));
      trace.push(play(trace[turn], { guess, positions }));
    }
    return trace;
  }
}
