/** The brackets of a value as Python, Sage, Mathematica or JSON prints it. */
import { InputError } from '../../input-error.ts';
import { MAX_NESTING } from '../../limits.ts';
import { excerpt, type Line } from '../../text/lines.ts';

export interface Value {
  readonly line: number;
  /** A name or a number, or else the opening bracket, or the link of "a <-> b". */
  readonly text: string;
  readonly items?: Value[];
  /** In a dictionary, what stands before the colon. */
  key?: Value;
}

const CLOSING: Partial<Record<string, string>> = { '[': ']', '(': ')', '{': '}' };
/** The last two are Mathematica's own characters for an edge. */
const LINK = /^(?:<->|--?>|--|[↔→\uF3D4\uF3D5])$/;
const TOKEN =
  /"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?|[[\](){}:]|<->|--?>|--|[↔→\uF3D4\uF3D5]|(?:[^\s,;[\](){}:<↔→\uF3D4\uF3D5-]|<(?!->)|-(?![->]))+/g;

export const isEdgeLiteral = ({ text, items }: Value): boolean => items !== undefined && LINK.test(text);

export const misplaced = ({ line, text }: Value): InputError =>
  new InputError(`Line ${line} has "${excerpt(text)}" where a list of edges or neighbours cannot.`);

/** A value that is still being read. A colon or a link takes the value before it, and waits for the one after. */
interface Open {
  readonly value: Value;
  readonly items: Value[];
  waiting?: { readonly mark: Value; readonly left: Value };
}

function add(open: Open, value: Value): void {
  const { mark, left } = open.waiting ?? {};
  open.waiting = undefined;
  if (!mark || !left) open.items.push(value);
  else if (mark.text === ':') open.items.push(Object.assign(value, { key: left }));
  else open.items.push({ ...mark, items: [left, value] });
}

/** The outermost values. */
export function literalTree(lines: readonly Line[]): Value[] {
  const stack: Open[] = [{ value: { line: 0, text: '' }, items: [] }];
  for (const { number: line, text: written } of lines) {
    for (const [text] of written.matchAll(TOKEN)) {
      const [token, open] = [{ line, text }, stack[stack.length - 1]];
      if ('[({'.includes(text)) {
        if (stack.push({ value: token, items: [] }) > MAX_NESTING) {
          throw new InputError(`Line ${line} has brackets nested more than ${MAX_NESTING} deep.`);
        }
      } else if ('])}'.includes(text)) {
        if (open.waiting || CLOSING[open.value.text] !== text) throw misplaced(token);
        stack.pop();
        add(stack[stack.length - 1], { ...open.value, items: open.items });
      } else if (text === ':' || LINK.test(text)) {
        const left = open.items.pop();
        if (!left || left.key || open.waiting || isEdgeLiteral(left)) throw misplaced(token);
        open.waiting = { mark: token, left };
      } else add(open, token);
    }
  }
  if (stack.length > 1)
    throw new InputError(`Line ${lines[lines.length - 1].number} ends before every bracket is closed.`);
  if (stack[0].waiting) throw misplaced(stack[0].waiting.mark);
  return stack[0].items;
}
