import type { Figure } from '../../figure/figure.ts';
import { labelTile, tilesFigure, type Tile } from '../../figure/tiles.ts';
import type { SetFamily } from '../hitting-set/set-family.ts';
import { ONE, setName, ZERO, type CoverEncoding } from './encoding.ts';

/** Theorem 1's words under their elements, the set-words first. Those not in `left` are struck out. */
export function coverFigure(family: SetFamily, encoding: CoverEncoding, left: readonly number[]): Figure {
  const { symbols, words } = encoding.dictionary;
  const tileOf = (symbol: number): Tile => ({
    text: symbols[symbol],
    border: 'rule',
    ...(symbol === ONE ? { fill: 'ink', ink: 'card' } : { fill: symbol === ZERO ? 'card' : 'shade' }),
  });
  const row = (name: string, w: number) => ({
    tiles: [labelTile(name), ...words[w].map(tileOf)],
    struck: !left.includes(w),
  });
  return tilesFigure([
    { tiles: ['', ...family.elements].map(labelTile) },
    ...encoding.wordOfSet.map((w, set) => row(setName(set), w)),
    ...family.elements.map(row),
  ]);
}
