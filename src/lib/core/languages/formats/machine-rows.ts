/** Cuts a machine's text into settings and transitions, whichever order of columns it uses. */
import { greatest, sum } from 'd3-array';
import { InputError } from '../../input-error.ts';
import type { HeadMove } from '../machine.ts';
import { excerpt, faultAt, located, singleSpaced, type Line } from '../../text/lines.ts';
import { languageLines, unmarked, unwrapped } from './language-lines.ts';
import { ARROW, itemsOf, requirePlain, unquoted } from './language-text.ts';
import { findTable, readerUnder } from './machine-table.ts';

/** One transition as written. Its fields keep their quotes, since a quoted * is a symbol and not a wildcard. */
export interface TransitionRow {
  readonly line: number;
  readonly state: string;
  readonly read: string;
  readonly next: string;
  readonly write: string;
  readonly move: HeadMove;
}

const SETTINGS = {
  type: /^(type|kind|machine|model)$/,
  input: /^(input|alphabet|input (alphabet|symbols)|sigma|σ|∑)$/,
  tape: /^(tape|tape (alphabet|symbols)|gamma|γ)$/,
  start: /^(start|init|initial|q0|q₀)( state)?$/,
  accept: /^(accept|accepting|final|finals|f)( states?)?$/,
  reject: /^(reject|rejecting)( states?)?$/,
  blank: /^blank( symbol)?$/,
  ends: /^(ends|(end ?)?markers)$/,
  room: /^room$/,
  ignored: /^(name|title|description|states|q|transitions|rules|delta|δ)$/,
};
export type Settings = Partial<Record<keyof typeof SETTINGS, Line>>;

const MOVES: readonly [RegExp, HeadMove][] = [
  [/^(l|left|<|<-|←|-1)$/i, -1],
  [/^(r|right|>|→|\+?1)$/i, 1],
  [/^(s|n|stay|none|[-*.=0↓])$/i, 0],
];
const moveOf = (field: string) => MOVES.find(([form]) => form.test(unquoted(field)))?.[1];

const FORM = 'Write a transition as q0 a -> q1 b R: state, symbol read, next state, symbol written, move.';
const BETWEEN = `(?:${ARROW.source}|=)`;
const FUNCTION = new RegExp(`^(?:δ|\\\\?delta|d)?\\s*\\((.+?)\\)\\s*${BETWEEN}\\s*(.+)$`, 'u');
const DIAGRAM_EDGE = new RegExp(
  `^(\\S+?)\\s*${BETWEEN}\\s*(\\S+?)\\s*:\\s*(\\S+?)\\s*(?:${BETWEEN}|[/;,])(.+)$`,
  'u',
);
const FIRST_ARROW = new RegExp(`^([^\\s,]+[\\s,]+[^\\s,]+?)\\s*(?:${ARROW.source}|\\s[=:]\\s)\\s*`, 'u');
const MOST_LINE_CHARACTERS = 500;

/** # is a common tape symbol, so it starts a comment only after the last field. */
function fieldsOf(text: string): string[] {
  const isSemicolonSeparated = /^[^\s,;]+\s*;\s*[^\s,;]+\s*;/.test(text);
  const fields = itemsOf(isSemicolonSeparated ? text : text.replace(/;.*/, ''));
  const end = fields.findIndex((field, i) => i >= 5 && /^[#!%]/.test(field));
  return end < 0 ? fields : fields.slice(0, end);
}

/** One list of fields for each transition on the line. */
function transitionsOn(text: string): string[][] {
  const [, from, to] = FUNCTION.exec(text) ?? [];
  if (from) {
    const results = to.replace(/(?<=[)}])\s*([#;].*|[,.])$/, '').replace(/^\{\s*|\s*\}$/g, '');
    return results
      .replace(/^\(|\)$/g, '')
      .split(/\)\s*[,|]\s*\(/)
      .map((result) => fieldsOf(`${from}, ${result}`));
  }
  const [, state, next, read, rest] = DIAGRAM_EDGE.exec(text) ?? [];
  if (state) return [fieldsOf(`${state} ${read} ${next} ${rest}`)];
  return [
    fieldsOf(
      text
        .replace(/^\((.*,.*)\),?$/, '$1')
        .replace(FIRST_ARROW, '$1 ')
        .replace(/^(\S+ \S+ )\((.*,.*)\)$/, '$1$2'),
    ),
  ];
}

/** After the state and the symbol read: the columns of the next state, the symbol written and the move. */
const ORDERS = [
  [2, 3, 4],
  [4, 2, 3],
  [3, 2, 4],
  [2, 4, 3],
];

function arranged(
  lines: readonly { line: number; fields: string[] }[],
  orders: readonly number[][],
): TransitionRow[] {
  const [states, symbols] = [0, 1].map((column) => new Set(lines.map(({ fields }) => fields[column])));
  // 0 and 1 are more often states or symbols than moves.
  const likeMove = (field: string) => (moveOf(field) === undefined ? 0 : /^[01]$/.test(field) ? 1 : 4);
  const fit = ([next, write, move]: number[]) =>
    sum(
      lines,
      ({ fields }) =>
        likeMove(fields[move]) +
        +states.has(fields[next]) +
        +symbols.has(fields[write]) +
        +([...fields[write]].length === 1),
    );
  const [next, write, moveColumn] = greatest(orders, fit) as number[];
  return lines.map(({ line, fields }) => {
    const move = moveOf(fields[moveColumn]);
    if (move === undefined)
      throw faultAt(
        line,
        `“${excerpt(fields[moveColumn])}” is not a move. Use L, R or S, in the same column on every line.`,
      );
    located(`Line ${line}`, () => [0, 1, next, write].forEach((column) => requirePlain(fields[column])));
    return { line, state: fields[0], read: fields[1], next: fields[next], write: fields[write], move };
  });
}

function settingOn(text: string): [keyof Settings, string] | undefined {
  const [, key = '', value] =
    /^\\?([\p{L}\p{N}_ ∑-]{1,30}?)\s*(?::|=(?!>))\s*(.*)$/u.exec(text) ??
    /^(\p{L}{4,})\s+(\S+(?:\s+\S+){0,2})$/u.exec(text) ??
    [];
  const name = key.toLowerCase().replace(/[_-]/g, ' ');
  const setting = (Object.keys(SETTINGS) as (keyof Settings)[]).find((known) => SETTINGS[known].test(name));
  return (
    setting && [
      setting,
      value.replace(/\s(;|[#%]\s+\p{L}{2}|#\p{L}{3}).*/u, '').replace(/(?<![\s,;])[\s,;]+$/, ''),
    ]
  );
}

export function readRows(text: string): { settings: Settings; rows: TransitionRow[] } {
  const settings: Settings = {};
  const found: { line: number; fields: string[] }[] = [];
  // A line that begins with * is about every state.
  const written = languageLines(text, FORM).map((line) =>
    unwrapped(line.marker === '*' ? line : unmarked(line)),
  );
  const header = findTable(written);
  const fieldsIn = header && readerUnder(header);
  const lines = written.map(({ number, text }) => ({
    number,
    text: singleSpaced(text.replace(/\s\/\/.*/, '')),
  }));
  for (let i = 0; i < lines.length; i++) {
    const { number, text } = lines[i];
    if (text.startsWith(';')) continue;
    const [setting, value = ''] =
      (!ARROW.test(text) || /^name/i.test(text) ? settingOn(text) : undefined) ?? [];
    if (setting) {
      const earlier = settings[setting];
      if (earlier && setting !== 'ignored')
        throw faultAt(number, `Line ${earlier.number} already sets “${setting}”.`);
      settings[setting] = { number, text: value };
      continue;
    }
    if (header && fieldsIn) {
      if (i > header.index) found.push({ line: number, fields: fieldsIn(written[i]) });
      continue;
    }
    if (text.length > MOST_LINE_CHARACTERS)
      throw faultAt(number, `This is too long for a transition. ${FORM}`);
    for (const fields of transitionsOn(text)) {
      // Some simulators put the result on a line of its own.
      const below = fields.length === 2 ? itemsOf(lines[i + 1]?.text ?? '') : [];
      if (below.length === 3) i++;
      const all = below.length === 3 ? [...fields, ...below] : fields;
      if (found.length === 0 && /^state .*\b(move|direction)\b/i.test(text) && !ARROW.test(text)) continue;
      if (all.length !== 5) {
        throw faultAt(
          number,
          `“${excerpt(text)}” is neither a setting nor a transition of five parts. ${FORM} Start a comment with #.`,
        );
      }
      found.push({ line: number, fields: all });
    }
  }
  if (found.length === 0) throw new InputError(`The machine has no transitions. ${FORM}`);
  return { settings, rows: arranged(found, fieldsIn ? [ORDERS[0]] : ORDERS) };
}
