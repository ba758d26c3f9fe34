import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../../src/lib/core/input-error.ts';
import { FORMULA_EXAMPLES } from '../../../../src/lib/core/reductions/sat/examples.ts';
import { formatDimacs } from '../../../../src/lib/core/reductions/sat/formats/dimacs.ts';
import { parseFormula } from '../../../../src/lib/core/reductions/sat/formats/read.ts';
import { formatTyped } from '../../../../src/lib/core/reductions/sat/formats/typed.ts';
import { listHabits, typedOut } from '../../text/habits.ts';

const CLAUSES = [[0, 3], [2, 4], [1]];

test.each([
  'a or not b\nb or c\nnot a',
  '(a ∨ ¬b) ∧ (b ∨ c) ∧ ¬a',
  'φ = (a v ~b) ^ (b v c) ^ ~a.',
  '(a || !b) &&\r\n(b || c) &&\r\n!a // the last',
  "(a + b')(b + c)a'",
  '{a, -b}, {b, c}, {-a}',
  'a -b\n\n# a comment\nb c\n-a',
  'My formula:\n1. a OR NOT b\n2. b OR c\n3. NOT a',
  String.raw`$(a \lor \neg b) \land (b \vee c) \wedge \overline{a}$`,
  'a | !b | a\nb | !!c\n!a',
])('a typed formula is read: %j', (text) => {
  expect(parseFormula(text)).toEqual({ variables: ['a', 'b', 'c'], clauses: CLAUSES });
});

test.each([
  'c a comment\np cnf 3 3\n1 -2 0\n2 3 0\n-1 0\n',
  'c as in SATLIB\np cnf 3  3 \n 1 -2 0\n2 3 0\n-1 0\n%\n0\n\n',
  'P CNF 3 3\r\n1\t-2 0 2\r\n3 0\r\n\r\n-1\r\n',
  '\uFEFFA title\np cnf 3 3\n1,-2,0\n2;3;0\n−1 0',
  '1 -2 0\n2 3 0\n-1 0',
  '1 -2\n2 3\n-1',
  JSON.stringify([[1, -2], [2, 3], [-1]], null, 2),
])('DIMACS is read: %j', (text) => {
  expect(parseFormula(text)).toEqual({ variables: ['x1', 'x2', 'x3'], clauses: CLAUSES });
});

const clauses = fc.array(
  fc.uniqueArray(fc.tuple(fc.integer({ min: 1, max: 4 }), fc.boolean()), { minLength: 1, selector: String }),
  { minLength: 2, maxLength: 5 },
);
const clauseHabits = fc.record({
  variable: fc.constantFrom('x#', 'x_#', 'x_{#}', '#'),
  not: fc.constantFrom('¬#', 'not #', '!#', '-#', '~#', "#'", '#’', '\\neg #', '\\overline{#}'),
  or: fc.constantFrom(' or ', ' ∨ ', ' | ', ' + ', ' \\lor ', ', ', ' '),
  around: fc.constantFrom('#', '(#)', '{#}', '$(#)$'),
  label: fc.constantFrom('', 'C#: ', 'C_{#} = '),
  extra: fc.constantFrom('', '', 'k = 2', 'Variables: x1, x2', 'is it satisfiable'),
});

test('a formula written in any mix of habits is read the same, or refused', () => {
  fc.assert(
    fc.property(clauses, clauseHabits, listHabits, (formula, habits, list) => {
      const fill = (habit, value) => habits[habit].replace('#', () => value);
      const lines = formula.map((clause, j) => {
        const literals = clause.map(([v, isNegated]) =>
          isNegated ? fill('not', fill('variable', v)) : fill('variable', v),
        );
        return fill('label', j + 1) + fill('around', literals.join(habits.or));
      });
      const text = typedOut(habits.extra ? [...lines, habits.extra] : lines, list);
      try {
        const read = parseFormula(text);
        const literal = (l) => [Number(read.variables[l >> 1].replace(/^x_?/, '')), l % 2 === 1];
        expect(
          read.clauses.map((clause) => clause.map(literal)),
          text,
        ).toEqual(formula);
      } catch (error) {
        const mayBeUnclear =
          list.bareTitle || list.marker === '- ' || habits.variable === '#' || habits.or === ' ';
        if (!(error instanceof InputError) || !(habits.extra || mayBeUnclear)) throw error;
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('both notations read back what they write', () => {
  for (const formula of Object.values(FORMULA_EXAMPLES).map((text) => parseFormula(text))) {
    expect(parseFormula(formatTyped(formula))).toEqual(formula);
    expect(parseFormula(formatDimacs(formula)).clauses).toEqual(formula.clauses);
  }
});

test.each([
  ['', 'There is no formula'],
  ['(a | b) & ()', 'Line 1, column 11: this clause is empty'],
  ['p cnf 2 2\n1 2 0\n0', 'Line 3: this clause is empty'],
  ['p cnf 2 1\n1 -3 0', 'Line 2: the literal -3 is out of range'],
  ['p cnf 2 2\n1 2 0', 'declares 2 clauses, but the text has 1'],
  ['p cnf 2 1\n1 x 0', '“x” is not a literal'],
  ['p edge 2 1\ne 1 2', 'should be “p cnf”'],
  ['a | b & c', 'this is not CNF'],
  ['!(a & b)', 'this is not CNF'],
  ['a -> b', 'write a → b as ¬a ∨ b'],
  ['(a | b', 'never closed'],
  ['a | b)', 'closes nothing'],
  ['a |', 'a variable is missing after'],
  ['a | b c', 'is missing before “c”'],
  ['a | A', 'differ only in case'],
  ['x₁\n¬x1', 'differ only in how they are written'],
  ['a | b\nb̄', 'the bar over'],
  ['P(a)\n¬P(a)', 'may be one variable or several'],
  ['- a | b\nb', 'may be a bullet or “not”'],
  ['a, b; c, d', 'may be one clause or several'],
  ['{\na b\nc d\n}', 'may be one clause or several'],
  ['Variables: a, b\na | b', 'a list of variables'],
  ['1 -2\n2\nk = 3', 'a count'],
  ['3 2\n1 -2\n2 3', 'a count of what follows'],
  ['Homework\n\na | b', 'may be a title'],
  ['a = b\na | c', '“a” is a variable'],
  ['a nor b', 'has no place in CNF'],
  ['1 2\n1 0\n-1 0', 'Line 1: this line does not end with 0'],
  ['1 0\nC2: -1 0', '“C2:” is not a literal'],
  ['p cnf 2 2\n1 0\n-1', 'may be cut short'],
  ['p cnf 1 1\n1 0\n%\n-1 0', 'declares 1 clause, but the text has 2'],
  ['a | true', 'is a constant'],
  ['p cnf 99999999999 1\n1 0', 'more than 10,000 variables'],
  ['('.repeat(101) + 'a', 'nested only 100 deep'],
])('a fault is named: %#', (text, message) => {
  expect(() => parseFormula(text)).toThrow(message);
});

test('text past the limit is refused', () => {
  expect(() => parseFormula('a\n'.repeat(1_000_001))).toThrow('at most 2,000,000 characters');
  expect(() => parseFormula('a\n'.repeat(50_001))).toThrow('at most 50,000 lines');
});
