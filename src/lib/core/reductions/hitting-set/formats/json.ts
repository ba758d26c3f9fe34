/** Sets as JSON: an array of arrays, or an object with an array for each name. */
import { parseTree, type Node } from 'jsonc-parser';
import { InputError } from '../../../input-error.ts';
import { normalised } from '../../../text/letters.ts';
import { excerpt, faultAt } from '../../../text/lines.ts';
import { readName } from '../../../text/name.ts';
import type { WrittenSet } from './written.ts';

/** The tree keeps what `JSON.parse` drops: each value's place, every digit of a number, and a repeated key. */
function treeOf(text: string): Node | undefined {
  if (!/^\s*(?:\[\s*\[|\{\s*")/.test(text)) return undefined;
  try {
    JSON.parse(text);
    return parseTree(text);
  } catch (error) {
    // What is not JSON may be Python or mathematics, which the reader of typed sets knows.
    if (error instanceof SyntaxError) return undefined;
    throw new InputError('The brackets are nested too deeply for a list of sets.');
  }
}

/** Returns nothing if the text is not JSON. */
export function jsonSets(text: string): WrittenSet[] | undefined {
  const breaks = [...text.matchAll(/\r\n?|\n/g)].map(({ index }) => index);
  let passed = 0;
  const lineOf = ({ offset }: Node) => {
    while (breaks[passed] < offset) passed++;
    return passed + 1;
  };
  const source = ({ offset, length }: Node) => text.slice(offset, offset + length);
  const refuse = (node: Node, what: string) =>
    faultAt(
      lineOf(node),
      `${excerpt(source(node).replace(/\s+/g, ' '))} is not ${what}. Give an array of arrays, such as [[1, 2], [2, 3]].`,
    );
  const nameOf = (node: Node) => {
    if (node.type === 'number') return source(node);
    if (node.type !== 'string') throw refuse(node, 'an element');
    return readName(`"${normalised(node.value).replaceAll('"', '""')}"`, lineOf(node));
  };
  return treeOf(text)?.children?.map((child) => {
    const [key, set] = child.type === 'property' ? (child.children as Node[]) : [undefined, child];
    const [line, name] = [lineOf(child), key && nameOf(key)];
    if (set.type !== 'array') throw refuse(set, 'a set');
    return { line, name, names: (set.children ?? []).map(nameOf), isBare: false, isBracketed: true };
  });
}
