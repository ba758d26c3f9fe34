import { range } from 'd3-array';
import { symbolAt, type Configuration } from './computation.ts';
import { BLANK_CELL, type Machine } from './machine.ts';
import type { Figure } from '../figure/figure.ts';
import { tilesFigure, type Tile } from '../figure/tiles.ts';

const MOST_CELLS = 15;
const FEWEST_ENDLESS_CELLS = 11;

/** Chooses the cells to show. The view stays around the `length` cells of the input until the head nears its edge. */
export function cellsInView({ bounded }: Machine, length: number, head: number): number[] {
  const count = Math.min(MOST_CELLS, bounded ? length + 2 : Math.max(FEWEST_ENDLESS_CELLS, length + 6));
  const resting = Math.min(-1, Math.ceil((length - count) / 2));
  const following = Math.max(head + 2 - count, Math.min(head - 1, resting));
  const first = bounded ? Math.max(-1, Math.min(following, length + 1 - count)) : following;
  return range(first, first + count);
}

export function tapeFigure(machine: Machine, configuration: Configuration, cells: readonly number[]): Figure {
  const tiles = cells.map((cell): Tile => {
    const symbol = symbolAt(configuration, cell);
    const text = symbol === BLANK_CELL ? '' : machine.symbols[symbol];
    return cell === configuration.head ? { text, fill: 'ink', ink: 'card' } : { text, border: 'stroke' };
  });
  const tape = tilesFigure([{ tiles }]);
  const head = tape.find((shape) => shape.kind === 'box' && shape.fill === 'ink');
  const x = head && 'x' in head ? head.x : 0;
  const text = machine.states[configuration.state];
  return [...tape, { kind: 'text', x, y: -14, text, size: 16, fill: 'ink', bold: true }];
}
