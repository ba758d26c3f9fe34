/** Finds the simple formulas in a graph's quantities that give a value, such as W, on every graph. */
import { cross } from 'd3-array';
import { QUANTITIES, type Quantity } from '../quantities.ts';
import type { SweepRow } from './rows.ts';

/** The sum of the terms, and `plus`. With no terms, the value is the same on every graph. */
export interface Fit {
  /** Such as "the vertex cover number, less 1". */
  readonly text: string;
  readonly terms: readonly { readonly id: string; readonly times: number }[];
  readonly plus: number;
}

type Formula = Omit<Fit, 'plus'>;

const MULTIPLES = [
  [1, ''],
  [2, 'twice '],
  [3, 'three times '],
  [0.5, 'half '],
] as const;

const multiplesOf = (quantities: readonly Quantity[]) =>
  cross(MULTIPLES, quantities, ([times, word], { id, name }): Formula => ({
    text: word + name,
    terms: [{ id, times }],
  }));

const pairsOf = (quantities: readonly Quantity[]) =>
  quantities.flatMap((a, i) =>
    quantities.flatMap((b, j) =>
      (i < j ? [1, -1] : i > j ? [-1] : []).map((times): Formula => ({
        text: `${a.name} ${times > 0 ? 'plus' : 'minus'} ${b.name}`,
        terms: [
          { id: a.id, times: 1 },
          { id: b.id, times },
        ],
      })),
    ),
  );

const sumOf = ({ terms }: Formula, { quantities }: SweepRow) =>
  terms.reduce((sum, { id, times }) => sum + times * (quantities[id] ?? NaN), 0);

/**
 * A formula in two quantities is offered only if none in one fits. Otherwise every identity, such as that a largest
 * independent set is what a smallest vertex cover leaves, would say the same thing again.
 */
export function fitsOf(rows: readonly SweepRow[], valueOf = (row: SweepRow) => row.misses): Fit[] {
  if (rows.length === 0) return [];
  const [first] = rows;
  const values = new Set(rows.map(valueOf));
  if (values.size === 1) return [{ text: `always ${valueOf(first)}`, terms: [], plus: valueOf(first) }];

  const fitting = (formulas: readonly Formula[]) =>
    formulas.flatMap((formula): Fit[] => {
      const plus = valueOf(first) - sumOf(formula, first);
      if (!Number.isInteger(plus) || rows.some((row) => sumOf(formula, row) + plus !== valueOf(row)))
        return [];
      const ending = plus === 0 ? '' : `, ${plus < 0 ? 'less' : 'plus'} ${Math.abs(plus)}`;
      return [{ ...formula, text: formula.text + ending, plus }];
    });
  // A quantity that never changes here would only stand in for a constant.
  const varying = QUANTITIES.filter(({ id }) =>
    rows.some((row) => row.quantities[id] !== first.quantities[id]),
  );
  const single = fitting(multiplesOf(varying));
  // Among so many pairs, some pass through any two values by chance.
  return single.length > 0 || values.size === 2 ? single : fitting(pairsOf(varying));
}
