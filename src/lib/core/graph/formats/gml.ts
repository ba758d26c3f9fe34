/** Michael Himsolt's Graph Modelling Language, as NetworkX, igraph, Gephi and yEd write it. */
import { InputError } from '../../input-error.ts';
import { MAX_NESTING } from '../../limits.ts';
import { excerpt, lineAt } from '../../text/lines.ts';
import { DIRECTIONS_IGNORED, GraphBuilder, GROUPS_LEFT_OUT, type ParsedGraph } from './builder.ts';
import { decodeEntities, drawnByYed } from './entities.ts';

/** A key with its value, or with the entries between its brackets. */
interface Entry {
  readonly key: string;
  readonly offset: number;
  readonly value?: string;
  readonly entries: Entry[];
}

const TOKEN = /"[^"]*"?|#.*|[[\]]|[^\s[\]"]+/g;

const fault = (text: string, offset: number, cause: string) =>
  new InputError(`Line ${lineAt(text, offset)} ${cause}.`);

function entriesIn(text: string): Entry[] {
  const open: Entry[] = [{ key: '', offset: 0, entries: [] }];
  let pending: Entry | undefined;
  for (const { 0: token, index: offset } of text.matchAll(TOKEN)) {
    if (token.startsWith('#')) continue;
    const { entries } = open[open.length - 1];
    if (!pending) {
      if (token === ']' && open.length > 1) open.pop();
      else if (/^[\p{L}_][\p{L}\p{N}_.-]*$/u.test(token))
        pending = { key: token.toLowerCase(), offset, entries: [] };
      else throw fault(text, offset, `has "${excerpt(token)}" where GML has a key, such as node or id`);
      continue;
    }
    if (token === ']') throw fault(text, offset, `gives "${excerpt(pending.key)}" no value`);
    if (/^[“”„]/.test(token))
      throw fault(text, offset, 'has a curly quotation mark, where GML has a straight one');
    const isQuoted = token.startsWith('"');
    if (isQuoted && !token.slice(1).endsWith('"')) {
      throw fault(text, offset, 'has a quotation mark that is not closed');
    }
    entries.push(
      token === '[' ? pending : { ...pending, value: isQuoted ? decodeEntities(token.slice(1, -1)) : token },
    );
    if (token === '[' && open.push(pending) > MAX_NESTING) {
      throw fault(text, offset, `has brackets nested more than ${MAX_NESTING} deep`);
    }
    pending = undefined;
  }
  if (pending) throw fault(text, pending.offset, `gives "${excerpt(pending.key)}" no value`);
  if (open.length > 1)
    throw fault(text, open[open.length - 1].offset, 'opens a bracket that is never closed');
  return open[0].entries;
}

const named = (entries: readonly Entry[], name: string) => entries.filter(({ key }) => key === name);
const valueOf = (entry: Entry | undefined, name: string) =>
  entry?.entries.find(({ key }) => key === name)?.value;

function labelOf(node: Entry): string | undefined {
  const drawn = named(node.entries, 'labelgraphics').map((graphics) => valueOf(graphics, 'text'));
  const label = [valueOf(node, 'label'), ...drawn, valueOf(node, 'name')].find((text) => text?.trim());
  return label && drawnByYed(label);
}

/** A node or an edge that is not directly in a graph, as after a misplaced bracket. */
function strayIn({ key, entries }: Entry, depth = 0): Entry | undefined {
  for (const entry of entries) {
    const isPart = ['node', 'edge'].includes(entry.key) && entry.value === undefined;
    const stray = isPart && (key !== 'graph' || depth !== 1) ? entry : strayIn(entry, depth + 1);
    if (stray) return stray;
  }
}

function graphOf(graph: Entry, text: string): ParsedGraph {
  const builder = new GraphBuilder();
  const required = (entry: Entry, name: string) => {
    const [first, second] = named(entry.entries, name);
    if (first?.value !== undefined && !second) return first.value;
    throw fault(
      text,
      entry.offset,
      `begins ${entry.key === 'edge' ? 'an edge' : 'a node'}, which needs one ${name}`,
    );
  };
  if (valueOf(graph, 'directed') === '1') builder.notes.add(DIRECTIONS_IGNORED);
  const edges = named(graph.entries, 'edge');
  const ends = edges.map((edge) => [required(edge, 'source'), required(edge, 'target')]);
  const joined = new Set(ends.flat());
  for (const node of named(graph.entries, 'node')) {
    const id = required(node, 'id');
    if (builder.has(id)) throw fault(text, node.offset, `repeats the id "${excerpt(id)}"`);
    const [graphics] = named(node.entries, 'graphics');
    const position = { x: Number(valueOf(graphics, 'x')), y: Number(valueOf(graphics, 'y')) };
    if (valueOf(node, 'isgroup') === '1' && !joined.has(id)) builder.notes.add(GROUPS_LEFT_OUT);
    else builder.vertex(id, labelOf(node), position);
  }
  ends.forEach(([source, target], i) =>
    builder.edgeBetweenListed(source, target, () => `Line ${lineAt(text, edges[i].offset)}`),
  );
  return builder.finish();
}

export function parseGml(text: string): ParsedGraph[] {
  const entries = entriesIn(text);
  const stray = strayIn({ key: '', offset: 0, entries });
  if (stray) throw fault(text, stray.offset, `has "${stray.key}" outside the graph's own brackets`);
  const graphs = named(entries, 'graph');
  if (graphs.length === 0) throw new InputError('The text has no "graph [", with which GML begins.');
  return graphs.map((graph) => graphOf(graph, text));
}
