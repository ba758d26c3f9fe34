/** DIMACS CNF: "p cnf 3 2", and then clauses such as "1 -3 0", each ended by a 0 wherever the lines break. */
import { InputError } from '../../../input-error.ts';
import { counted } from '../../../prose.ts';
import { skippedTitle } from '../../../text/doubts.ts';
import { excerpt, faultAt, type Line } from '../../../text/lines.ts';
import type { Reading } from '../../../text/typed-list.ts';
import { isNegated, literalOf, variableOf, type Formula, type Literal } from '../formula.ts';
import { EMPTY_CLAUSE, requireReadableFormula } from './faults.ts';

const PROBLEM_LINE = /^p\s+(\w+)\s+(\d+)(?:\s+(\d+)[\s,;]*$)?/i;
const NUMBERS = /^[-−+\d\s,;]+$/;
const ENDS_CLAUSE = /\b0[\s,;]*$/;

/** Without its "p" line, DIMACS is known by the 0 that ends a clause. */
export const isDimacs = (lines: readonly Line[]): boolean =>
  lines.some(({ text }) => PROBLEM_LINE.test(text) || (NUMBERS.test(text) && ENDS_CLAUSE.test(text)));

function declaredBy({ number, text }: Line): { variables: number; clauses: number } {
  const [, kind, variables, clauses] = PROBLEM_LINE.exec(text) ?? [];
  if (kind.toLowerCase() !== 'cnf' || clauses === undefined) {
    throw faultAt(
      number,
      `“${excerpt(text)}” should be “p cnf”, and then the numbers of variables and of clauses.`,
    );
  }
  requireReadableFormula(Number(variables), Number(clauses));
  return { variables: Number(variables), clauses: Number(clauses) };
}

/** `hasLineEnd` says that the text ends with a line break, which a file that was cut short seldom does. */
export function parseDimacs(all: readonly Line[], hasLineEnd: boolean): Reading<Formula> {
  // Without a count of the clauses to check, a line such as "C1: 1 2 0" must not pass for a comment.
  const comment = all.some(({ text }) => PROBLEM_LINE.test(text)) ? /^c/i : /^c(?:\s|$)/i;
  const lines = all.filter(({ text }) => !comment.test(text));
  // What stands above the "p" line is a title, unless it is a clause.
  const header = lines.findIndex((line) => PROBLEM_LINE.test(line.text));
  const declared = header < 0 ? undefined : declaredBy(lines[header]);
  const body = lines.filter((line, i) => i > header || NUMBERS.test(line.text));
  const titles = lines.filter((line, i) => i < header && !NUMBERS.test(line.text));

  const clauses: Literal[][] = [];
  let clause = new Set<Literal>();
  let variables = declared?.variables ?? 0;
  for (const { number, text } of body) {
    if (PROBLEM_LINE.test(text)) throw faultAt(number, 'a second formula starts here. Give one at a time.');
    for (const token of text.replace(/\sc\s.*/i, '').match(/[^\s,;]+/g) ?? []) {
      const [, sign, digits] = /^([-−+]?)(\d+)$/.exec(token) ?? [];
      if (!digits) throw faultAt(number, `“${excerpt(token)}” is not a literal, such as 3 or -3.`);
      const variable = Number(digits);
      if (declared && variable > variables) {
        throw faultAt(
          number,
          `the literal ${excerpt(token)} is out of range: the “p cnf” line declares ${counted(variables, 'variable')}.`,
        );
      }
      variables = Math.max(variables, variable);
      if (variable > 0) clause.add(literalOf(variable - 1, sign === '-' || sign === '−'));
      else if (clause.size > 0) {
        clauses.push([...clause]);
        clause = new Set();
      } else if (clauses.length !== declared?.clauses) {
        // SATLIB's files have one more 0 after their last clause.
        throw faultAt(number, EMPTY_CLAUSE);
      }
      requireReadableFormula(variables, clauses.length);
    }
    if (clause.size > 0 && !declared)
      throw faultAt(
        number,
        'this line does not end with 0, as a clause does. If it gives the counts, put “p cnf” before it.',
      );
  }
  if (clause.size > 0 && !hasLineEnd)
    throw faultAt(
      body[body.length - 1].number,
      'the last clause does not end with 0, so the text may be cut short.',
    );
  if (clause.size > 0) clauses.push([...clause]);

  if (declared && declared.clauses !== clauses.length) {
    throw faultAt(
      lines[header].number,
      `this declares ${counted(declared.clauses, 'clause')}, but the text has ${clauses.length}. Each clause ends with a 0. If none is lost, correct the number.`,
    );
  }
  if (variables === 0) throw new InputError('The formula has no variables.');
  const names = Array.from({ length: variables }, (_, v) => `x${v + 1}`);
  return { instance: { variables: names, clauses }, notes: titles.map(skippedTitle) };
}

export function formatDimacs({ variables, clauses }: Formula): string {
  const numberOf = (literal: Literal) => (variableOf(literal) + 1) * (isNegated(literal) ? -1 : 1);
  return [
    ...variables.flatMap((name, v) => (name === `x${v + 1}` ? [] : `c variable ${v + 1} is ${name}`)),
    `p cnf ${variables.length} ${clauses.length}`,
    ...clauses.map((clause) => [...clause.map(numberOf), 0].join(' ')),
    '',
  ].join('\n');
}
