/** Edges as a textbook writes them when each vertex is one letter: "ab, ac, bc". */
import { InputError } from '../../input-error.ts';
import { excerpt, type Line } from '../../text/lines.ts';
import { GraphBuilder, type ParsedGraph } from './builder.ts';
import { isGraph6 } from './graph6.ts';
import { titleAbove } from './titles.ts';

const itemsOf = ({ text }: Line): string[] => text.replace(/^E ?= ?|\.$/g, '').match(/[^\s,;{}]+/g) ?? [];

/**
 * Says whether the lines may be pairs of letters. Two pairs on a line are more likely the ends of one edge, and a
 * pair such as "CF" is also valid graph6.
 */
export function mayBeLetterPairs(lines: readonly Line[]): boolean {
  const body = lines.slice(titleAbove(lines).length);
  const isPair = (item: string) => /^\p{L}{2}$/u.test(item);
  if (!body.every((line) => itemsOf(line).every(isPair))) return false;
  const rows = body.map(itemsOf);
  const pairs = rows.flat();
  const isOneALine = rows.every(({ length }) => length <= 1);
  const areSpread = rows[0]?.length > 2 && new Set(pairs).size === pairs.length;
  return (
    pairs.length > 1 && (isOneALine || areSpread || body[0].text.includes('{')) && !pairs.every(isGraph6)
  );
}

export function parseLetterPairs(lines: readonly Line[]): ParsedGraph {
  const builder = new GraphBuilder();
  builder.notes.add('Read each pair of letters as an edge.');
  for (const line of lines) {
    for (const item of itemsOf(line)) {
      const [, from, to] = /^([\p{L}\p{N}])([\p{L}\p{N}])$/u.exec(item) ?? [];
      if (!from)
        throw new InputError(`Line ${line.number} has "${excerpt(item)}", which is not two letters.`);
      builder.edge(from, to, () => `Line ${line.number}`);
    }
  }
  return builder.finish();
}
