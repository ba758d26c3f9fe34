/** Lists, tuples and dictionaries as Python, NumPy, Sage, Mathematica and JSON print them. */
import type { Line } from '../../text/lines.ts';
import { rowOf, type Row } from '../../text/rows.ts';
import { isEdgeLiteral, literalTree, misplaced, type Value } from './literal-tree.ts';
import { hasTuplesAsVertices } from './tuples.ts';

export interface GraphRows {
  readonly rows: readonly Row[];
  /** What each row is, where a header, a dash or a colon says so. */
  readonly holds?: 'edge' | 'neighbours';
  /** The labels that stood in quotation marks. */
  readonly quoted: ReadonlySet<string>;
}

/** A notebook's prompt, an assignment or a call may come before the first bracket. */
const OPENING = /^(?:Out\[\d+\][=:] ?|\w+ ?= ?)?([\w.]+\((?=[[{])|Graph\[(?=\{))?(?=[[({])/;

export const isLiteral = (lines: readonly Line[]): boolean =>
  lines.length > 0 && OPENING.test(lines[0].text) && !hasTuplesAsVertices(lines);

/** Spells Mathematica's long names and NumPy's numbers as the rest are spelled. */
const simplified = (text: string) =>
  text
    .replace(/\\\[(?:Und|D)irectedEdge\]/g, '<->')
    .replace(/\b(?:Und|D)irectedEdge(?=\[)/g, '')
    .replace(/\bnp\.\w{1,9}\(([^()]*)\)/g, '$1');

const unquote = (token: string) =>
  /^["']/.test(token)
    ? token
        .slice(1, -1)
        .replace(/\\(u[\da-f]{4}|.)/gi, (_, code) =>
          code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : code,
        )
    : token;

const isFlat = ({ items = [] }: Value) => items.every((item) => !item.items);
const isDictionary = ({ text, items }: Value) => text === '{' && items?.every((item) => item.key);

/** A vertex is a name, or a tuple of them. */
function labelOf(value: Value): string {
  if (!value.items && !/^(null|None)$/.test(value.text)) return unquote(value.text);
  if (!value.items || isEdgeLiteral(value) || value.items.some((item) => item.key)) throw misplaced(value);
  return `(${value.items.map(labelOf).join(', ')})`;
}

const rowAt = ({ line }: Value, values: readonly Value[]) =>
  rowOf({ number: line, text: '' }, values.map(labelOf));

/** The neighbours may be the keys of a dictionary, whose values are the edges' attributes or weights. */
function neighbourRows(entries: readonly Value[]): Row[] {
  const vertices = new Set(entries.map(({ key }) => key && labelOf(key)));
  const hasLists = entries.some(({ items }) => items);
  return entries.map((entry) => {
    // Beside lists of neighbours, "name": "prism" or "n": 6 says something else.
    if (!entry.key || isEdgeLiteral(entry) || (hasLists && !entry.items)) throw misplaced(entry);
    const neighbours = entry.items?.map((item) => {
      // Without this check, the columns of a table, {"a": {"0": 1}}, would be read as weighted edges.
      if (item.key && !isDictionary(item) && !vertices.has(labelOf(item.key))) throw misplaced(item.key);
      // A tuple that is no vertex may be a neighbour with its weight, or a row of a matrix.
      if (!item.key && item.items && !vertices.has(labelOf(item))) throw misplaced(item);
      return item.key ?? item;
    });
    return rowAt(entry.key, [entry.key, ...(neighbours ?? [entry])]);
  });
}

/**
 * Reads a pair such as "(0, [1, 2])" as a key with its list. If the second item is a tuple, it is a vertex and the
 * pair is an edge.
 */
function asKeyed({ items: [key, list, ...rest] = [] }: Value): Value | undefined {
  const isList = (value: Value) => value.items !== undefined && value.text !== '(';
  return list && isList(list) && !isList(key) && rest.length === 0 ? { ...list, key } : undefined;
}

function listRow(value: Value): Row {
  const { items, key } = value;
  if (!items || key || items.some((item) => item.key)) throw misplaced(value);
  // After its ends NetworkX puts an edge's attributes, and Sage its label.
  const kept = items.filter((item, i) => i < 2 || !(isDictionary(item) || item.text === 'None'));
  const nested = kept.slice(2).find((item) => item.items);
  if (nested) throw misplaced(nested);
  return rowAt(value, kept);
}

/** Reads "{a-b, b-c}" as a list of edges. By contrast, "{a, b}" is one edge. */
function withDashesAsLinks(list: Value): Value {
  const ends = list.items?.map(({ text }) =>
    /^([\p{L}\p{N}_]+)[-–]([\p{L}\p{N}_]+)$/u.exec(unquote(text))?.slice(1),
  );
  if (!ends?.every((pair) => pair !== undefined)) return list;
  const { line } = list;
  return {
    ...list,
    items: ends.map((pair) => ({ line, text: '--', items: pair.map((text) => ({ line, text })) })),
  };
}

/** Removes the outer brackets, and returns the values that each make one row. */
function entriesOf(values: readonly Value[]): Value[] {
  const [only] = values;
  if (only?.key) return [...values];
  if (values.length > 1 || !only?.items) {
    // R prints the place of each line's first edge in brackets.
    const link = values.find(isEdgeLiteral);
    if (link) throw misplaced(link);
    return values.flatMap((value) => (value.text === '(' || isFlat(value) ? value : (value.items ?? [])));
  }
  if (isDictionary(only)) return only.items;
  if (isFlat(only) || isEdgeLiteral(only)) return only.items.length > 0 ? [only] : [];
  const isWrapped = only.items.length === 1 && only.items[0].text !== '(';
  return isWrapped ? entriesOf(only.items) : only.items;
}

/** The labels that may hold any signs: those in quotes. */
function* quotedLabels(values: readonly Value[]): Generator<string> {
  for (const value of values) {
    if (value.key) yield* quotedLabels([value.key]);
    if (/^["']/.test(value.text)) yield unquote(value.text);
    if (value.items) yield* quotedLabels(value.items);
  }
}

export function literalRows(lines: readonly Line[]): GraphRows {
  const call = OPENING.exec(lines[0].text)?.[1];
  const spelled = lines.map(({ number, text }, i) => ({
    number,
    text: simplified(i === 0 ? text.replace(OPENING, call?.slice(-1) ?? '') : text),
  }));
  let values = literalTree(spelled);
  let vertices: Row[] = [];
  if (call) {
    if (values.length > 1) throw misplaced(values[1]);
    // Skip options such as dtype=int or VertexLabels -> "Name".
    const isOption = (value: Value) => isEdgeLiteral(value) || (!value.items && value.text.includes('='));
    values = values[0].items?.filter((value) => !isOption(value)) ?? [];
    // Mathematica may list the vertices first: Graph[{vertices}, {edges}].
    if (values.length === 2 && isFlat(values[0])) {
      vertices = values.shift()?.items?.map((vertex) => rowAt(vertex, [vertex])) ?? [];
    }
  }
  const entries = entriesOf(values.length === 1 ? values.map(withDashesAsLinks) : values);
  const keyed = entries[0]?.key ? entries : entries.map(asKeyed);
  const isKeyed = keyed.length > 0 && keyed.every((entry) => entry !== undefined);
  const rows = isKeyed
    ? neighbourRows(keyed)
    : [...vertices, ...entries.map(listRow).filter(({ fields }) => fields.length > 0)];
  const tuples = rows.flatMap(({ fields }) => fields.filter((field) => field.startsWith('(')));
  const areEdges = vertices.length > 0 || entries.some(isEdgeLiteral);
  return {
    rows,
    holds: isKeyed ? 'neighbours' : areEdges ? 'edge' : undefined,
    quoted: new Set([...quotedLabels(values), ...tuples]),
  };
}
