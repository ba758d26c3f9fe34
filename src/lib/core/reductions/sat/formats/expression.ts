/** A typed formula as a tree, before anything asks whether it is in CNF. */
import { MAX_FORMULA_DEPTH } from '../../../limits.ts';
import { excerpt } from '../../../text/lines.ts';
import { EMPTY_CLAUSE } from './faults.ts';
import { faultIn, type FormulaToken } from './tokens.ts';

/** `token` is the name of a variable, or else the place to which a message should point. */
export type Expression = { readonly token: FormulaToken; readonly isBracketed?: boolean } & (
  | { readonly kind: 'literal'; readonly isNegated: boolean }
  | { readonly kind: 'and' | 'or'; readonly parts: readonly Expression[] }
);

const joined = (kind: 'and' | 'or', parts: Expression[], token: FormulaToken): Expression =>
  parts.length === 1 ? parts[0] : { kind, parts, token };

const isBareLiteral = ({ kind, isBracketed }: Expression) => kind === 'literal' && !isBracketed;

/** Parses the tokens. From loosest to tightest, the operators are line breaks, commas, "or", "and" and "not". */
export function expressionOf(tokens: readonly FormulaToken[]): Expression {
  let at = 0;
  let depth = 0;
  const take = () => tokens[at++];
  const is = (...kinds: FormulaToken['kind'][]) => kinds.includes(tokens[at].kind);
  /** Outside brackets a line ends a clause, whether or not an "and" stands at the break. */
  const isAtBreak = () =>
    depth === 0 && (tokens[at].startsLine || (is('and', 'comma') && tokens[at + 1].startsLine));
  // A letter v between two literals is how many people type ∨.
  const isAtLetterV = () =>
    /^v$/i.test(tokens[at].text) && !isAtBreak() && ['name', 'not', 'open'].includes(tokens[at + 1].kind);
  const hasOperators = tokens.some(({ kind }) => kind === 'or' || kind === 'and');

  function lines(): Expression {
    const parts = [];
    do {
      parts.push(list());
      if (is('close')) throw faultIn(tokens[at], 'this bracket closes nothing.');
      if (is('comma') || (is('and') && tokens[at + 1].kind !== 'end')) take();
    } while (!is('end'));
    return joined('and', parts, tokens[0]);
  }

  /** A list of literals, "a, ¬b" or "a ¬b", is a clause. A list of anything else is a list of clauses. */
  function list(): Expression {
    const first = tokens[at];
    const parts = [disjunction()];
    let gap: FormulaToken | undefined;
    const separators = new Set<string>();
    while (!isAtBreak() && is('comma', 'name', 'not')) {
      const separator = is('comma') ? take().text : tokens[at].startsLine ? '\n' : ' ';
      if (!separator.trim()) gap ??= tokens[at];
      if (is('close', 'comma', 'end') || isAtBreak()) continue;
      separators.add(separator);
      parts.push(disjunction());
    }
    const isClause = parts.every(isBareLiteral);
    if (gap && (hasOperators || !isClause)) {
      throw faultIn(
        gap,
        `an “or” or an “and” is missing before “${excerpt(gap.text)}”. A comment starts with #.`,
      );
    }
    if (isClause && (separators.size > 1 || separators.has('\n')))
      throw faultIn(first, 'this may be one clause or several. Put each clause in its own brackets.');
    return joined(isClause ? 'or' : 'and', parts, first);
  }

  function disjunction(): Expression {
    const first = tokens[at];
    const parts = [conjunction()];
    while (is('or') || isAtLetterV()) {
      take();
      parts.push(conjunction());
    }
    return joined('or', parts, first);
  }

  function conjunction(): Expression {
    const parts = [operand()];
    const sign = tokens[at];
    // Beside a bracket the "and" may be left out: (a + b)(c + d).
    const isImplied = () =>
      is('open') || (tokens[at - 1].kind === 'close' && is('name', 'not') && !isAtLetterV());
    while (!isAtBreak() && (is('and') || isImplied())) {
      if (is('and')) take();
      parts.push(operand());
    }
    return joined('and', parts, sign);
  }

  function operand(): Expression {
    const signs = [];
    while (is('not')) signs.push(take());
    const inner = is('open') ? bracketed() : variable();
    while (is('prime')) signs.push(take());
    if (signs.length % 2 === 0) return inner;
    if (inner.kind === 'literal') return { ...inner, isNegated: !inner.isNegated, isBracketed: false };
    throw faultIn(
      signs[0],
      'this is not CNF, in which “not” applies only to a variable. For example, write ¬(a ∧ b) as ¬a ∨ ¬b.',
    );
  }

  function variable(): Expression {
    if (is('name')) return { kind: 'literal', isNegated: false, token: take() };
    throw faultIn(
      tokens[at],
      `a variable is missing ${is('end') ? 'after' : 'before'} “${tokens[at].text}”.`,
    );
  }

  function bracketed(): Expression {
    const open = take();
    if (is('close')) throw faultIn(open, EMPTY_CLAUSE);
    if (++depth > MAX_FORMULA_DEPTH)
      throw faultIn(open, `brackets may be nested only ${MAX_FORMULA_DEPTH} deep.`);
    const inner = list();
    if (!is('close')) throw faultIn(open, 'this bracket is never closed.');
    take();
    depth--;
    return { ...inner, isBracketed: true };
  }

  return lines();
}
