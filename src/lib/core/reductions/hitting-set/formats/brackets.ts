/** Finds each typed set and its name: a line, or what stands in a pair of brackets. */
import { excerpt, faultAt, type Line } from '../../../text/lines.ts';
import { readName } from '../../../text/name.ts';
import { EMPTY_SET } from './written.ts';

/** The pattern of each kind of token. The first that matches is taken. */
const SPELLINGS = {
  space: String.raw`[ $]+|\\(?:left|right|quad)\b|\\[,; ()[\]]|\\\\$|\.(?<!\.\.)(?=\$*$)`,
  empty: String.raw`∅|\\(?:emptyset|varnothing)\b`,
  open: String.raw`[([⟨]|\\?\{`,
  close: String.raw`[)\]⟩]|\\?\}`,
  sign: String.raw`:?=|:(?=[\s([{\\]|$)`,
  separator: String.raw`[,;|]\t*|\t`,
  word: String.raw`"(?:[^"]|"")*"|['‘][^'‘’]*['’]|\\math[a-z]+\{\w\}|(?:_\{\w+\}|:(?![\s=([{\\]|$)|\.(?!\$*$)|[^\s$,;|:=.()[\]{}⟨⟩\\])+|\\?\w+|.`,
};
const KINDS = Object.keys(SPELLINGS) as (keyof typeof SPELLINGS)[];
const TOKEN = new RegExp(KINDS.map((kind) => `(${SPELLINGS[kind]})`).join('|'), 'gsu');
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}', '⟨': '⟩' };
/** A family's brackets, and a set's. */
const DEEPEST = 2;

export interface Token {
  readonly kind: (typeof KINDS)[number];
  readonly text: string;
  readonly line: number;
}

/** A line, or a pair of brackets, which `text` opens. */
interface Group {
  readonly kind: 'group';
  readonly text: string;
  readonly line: number;
  readonly parts: (Token | Group)[];
}

/** The words and separators of one set. */
export interface Listing {
  readonly line: number;
  readonly name?: string;
  readonly isBracketed: boolean;
  readonly tokens: readonly Token[];
}

/** A group for each line. A line runs on while a bracket is open. */
function groupsOf(lines: readonly Line[]): Group[] {
  const groups: Group[] = [];
  const open: Group[] = [];
  for (const { number: line, text: written } of lines) {
    if (open.length < 2) groups.push((open[0] = { kind: 'group', text: '', line, parts: [] }));
    for (const match of written.matchAll(TOKEN)) {
      const kind = KINDS.find((_, i) => match[i + 1] !== undefined) ?? 'word';
      const [inner, text] = [open[open.length - 1], match[0]];
      if (kind === 'empty') throw faultAt(line, EMPTY_SET);
      if (kind === 'open') {
        if (open.length > DEEPEST)
          throw faultAt(line, 'a set cannot hold another set. Remove a pair of brackets.');
        open.push({ kind: 'group', text: text.slice(-1), line, parts: [] });
        inner.parts.push(open[open.length - 1]);
      } else if (kind === 'close') {
        if (CLOSERS[inner.text] !== text.slice(-1))
          throw faultAt(line, `“${text}” closes no bracket of its kind.`);
        open.pop();
      } else if (kind !== 'space') inner.parts.push({ kind, text, line });
    }
  }
  if (open.length > 1) throw faultAt(open[1].line, `the bracket “${open[1].text}” is never closed.`);
  return groups;
}

const spelled = (tokens: readonly Token[]) => tokens.map(({ text }) => text).join(' ');
const nameOf = (words: readonly Token[]) => readName(spelled(words), words[0].line);

function listingsIn({ text, line, parts }: Group, words: readonly Token[] = []): Listing[] {
  const isBracketed = text !== '';
  if (parts.every((part): part is Token => part.kind !== 'group')) {
    const sign = isBracketed ? -1 : parts.findIndex(({ kind }) => kind === 'sign');
    const tokens = sign > 0 ? parts.slice(sign + 1) : parts;
    const named = sign > 0 ? parts.slice(0, sign) : words;
    // A spreadsheet saves an empty row as separators alone.
    if (!isBracketed && parts.every(({ kind }) => kind === 'separator')) return [];
    return [{ line, name: named.length > 0 ? nameOf(named) : undefined, isBracketed, tokens }];
  }
  const inner: { group: Group; words: Token[] }[] = [];
  const before: Token[] = [];
  const requireNothingBefore = () => {
    if (before.length > 0)
      throw faultAt(
        before[0].line,
        `“${excerpt(spelled(before))}” is not inside a pair of brackets. Name a set as in “S1 = {a, b}”, and start a comment with #.`,
      );
  };
  for (const part of parts) {
    if (part.kind === 'group') {
      const words = before.at(-1)?.kind === 'sign' ? before.splice(0).slice(0, -1) : [];
      requireNothingBefore();
      inner.push({ group: part, words });
    } else if (part.kind !== 'separator') before.push(part);
    else if (part.text !== '\t') requireNothingBefore();
  }
  requireNothingBefore();
  // In "Sets: {a}, {b}", the name is that of the whole family.
  if (inner.length > 1 && inner.slice(1).every(({ words }) => words.length === 0)) inner[0].words = [];
  return inner.flatMap(({ group, words }) => listingsIn(group, words));
}

export const listingsOf = (lines: readonly Line[]): Listing[] =>
  groupsOf(lines).flatMap((group) => listingsIn(group));
