/** NetworkX names the vertices of a grid or a hypercube by tuples, and writes them with no quotes. */
import type { Line } from '../../text/lines.ts';

/** Matches quoted text or a tuple. A tuple may contain tuples, as in a product of graphs. */
const TUPLE = /"[^"]*"|(?<![^\s,;])\((?:[^()"]|\([^()"]{0,200}\)){1,200}\)(?![^\s,;])/g;
const LINES_SAMPLED = 200;

export const withTuplesQuoted = (text: string): string =>
  text.includes('(')
    ? text.replace(TUPLE, (item) => (item.startsWith('(') && item.includes(',') ? `"${item}"` : item))
    : text;

/**
 * "(0, 1) (1, 1)" could be two edges, or one edge between two tuples. A tuple is a vertex if it recurs or has
 * attributes after it.
 */
export function hasTuplesAsVertices(lines: readonly Line[]): boolean {
  const texts = lines.slice(0, LINES_SAMPLED).map(({ text }) => withTuplesQuoted(text));
  if (!texts.every((text) => text.startsWith('"(') && !text.includes(')", "('))) return false;
  if (/^"[^"]*".?"[^"]*".(\{|[\d.]+$)/.test(texts[0])) return true;
  const tuples = texts.map((text) => text.match(/"[^"]*"/g) ?? []);
  return tuples.length > 1 && tuples[0].length > 1 && new Set(tuples.flat()).size < tuples.flat().length;
}
