import { BLANK } from '../../words/dictionary.ts';
import type { Game } from '../../hangman/game.ts';
import type { Tally } from '../handout.ts';

export const patternText = ({ dictionary, mask }: Pick<Game, 'dictionary' | 'mask'>): string =>
  mask.map((symbol) => (symbol === null ? BLANK : dictionary.symbols[symbol])).join('');

/** Writes a trace with no repeated guess as rows under a heading. */
export const formatTranscript = (trace: readonly Game[], tally: Tally = 'misses'): string =>
  [
    `guess pattern ${tally}`,
    ...trace
      .slice(1)
      .map(
        (game, turn) =>
          `${game.dictionary.symbols[game.turns[turn].guess]} ${patternText(game)} ${tally === 'misses' ? game.misses : game.words.length}`,
      ),
  ].join('\n');
