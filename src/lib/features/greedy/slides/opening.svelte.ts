import { greatest } from 'd3';
import { englishDictionary } from '$lib/core/words/english';
import { withWholeAlphabet } from '$lib/core/words/dictionary';
import { hasGuessed, winner, type Game } from '$lib/core/hangman/game';
import { greedyTrace } from '$lib/core/hangman/greedy';
import { Play } from '$lib/features/play';
import { OPENING } from '$lib/core/hangman/opening-terms';
import { Moves } from '$lib/kit/timeline/moves.svelte';

function commonestLetter(game: Game): number | undefined {
  const { symbols, words } = game.dictionary;
  const unguessed = [...symbols.keys()].filter((symbol) => !hasGuessed(game, symbol));
  return greatest(unguessed, (symbol) => game.words.filter((w) => words[w].includes(symbol)).length);
}

/** The game that the class loses to the greedy cheater. */
export class Opening {
  readonly dictionary = withWholeAlphabet(englishDictionary(OPENING.list, OPENING.length));
  readonly guesses = new Moves((guesses) => {
    const game = greedyTrace(this.dictionary, guesses)[guesses.length];
    return winner(game, OPENING.d) ? undefined : commonestLetter(game);
  });
  readonly trace = $derived(greedyTrace(this.dictionary, this.guesses.all));
  readonly game = $derived(this.trace[this.guesses.step]);

  /** The state that opens this game on the Play page, after `turns` turns. */
  playAfter(turns: number): Play {
    const play = new Play();
    play.words.choose(OPENING.list, OPENING.length);
    Object.assign(play, { setter: 'greedy', d: OPENING.d });
    play.match.restart(this.trace[turns].turns);
    return play;
  }
}
