import type { WordleGame } from './game.ts';
import { alphabetOf, stocksOf } from './lemma3.ts';
import { GREEN, GREY, YELLOW, type Mark } from './marking.ts';
import type { Figure } from '../figure/figure.ts';
import { labelTile, tilesFigure, type Tile } from '../figure/tiles.ts';

/** Each mark also has its own shape and darkness, so that it can be read when printed in grey. */
const LOOKS: Record<Mark, Omit<Tile, 'text'>> = {
  [GREEN]: { fill: 'green', ink: 'card' },
  [YELLOW]: { fill: 'yellow', border: 'ink', round: true },
  [GREY]: { fill: 'grey', ink: 'muted' },
};

export function wordleBoardFigure({ dictionary: { symbols, words }, turns }: WordleGame): Figure {
  return tilesFigure(
    turns.map(({ guess, marking }) => ({
      tiles: words[guess].map((symbol, p) => ({ text: symbols[symbol], ...LOOKS[marking[p] as Mark] })),
    })),
  );
}

/** Lemma 3: a row for each position, with the symbols that it has used up. */
export function stocksFigure(game: WordleGame): Figure {
  const alphabet = alphabetOf(game.dictionary);
  return tilesFigure(
    stocksOf(game).map(({ usedUp, green }, p) => ({
      tiles: [
        labelTile(`${p + 1}`),
        ...alphabet.map((symbol): Tile => {
          const text = game.dictionary.symbols[symbol];
          if (symbol === green) return { text, ...LOOKS[GREEN] };
          return usedUp.includes(symbol)
            ? { text: '×', fill: 'miss-soft', ink: 'miss' }
            : { text, border: 'stroke' };
        }),
      ],
    })),
  );
}
