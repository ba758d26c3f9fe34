/** Cytoscape's elements, the node-link data of NetworkX and d3, and what `encode --json` prints. */
import * as v from 'valibot';
import { edgesOf } from '../graph.ts';
import { InputError } from '../../input-error.ts';
import { lineOfValue, parseJson, type JsonPath } from '../../text/json.ts';
import {
  DIRECTIONS_IGNORED,
  GraphBuilder,
  GROUPS_LEFT_OUT,
  requirePromised,
  type PlacedGraph,
  type Recognised,
} from './builder.ts';
import { excerpt } from '../../text/lines.ts';

const Scalar = v.union([v.string(), v.number()]);
const spelled = (id: unknown): string => (Array.isArray(id) ? `(${id.map(spelled).join(', ')})` : `${id}`);
/** NetworkX writes a tuple as an array. */
const Id = v.pipe(
  v.union([Scalar, v.array(v.union([Scalar, v.array(Scalar)]))]),
  v.transform((id) => spelled(id)),
);
const ifValid = <Schema extends v.GenericSchema>(schema: Schema) => v.fallback(v.optional(schema), undefined);
const Fields = v.object({
  id: ifValid(Id),
  label: ifValid(Id),
  name: ifValid(Id),
  value: ifValid(Id),
  parent: ifValid(Id),
  source: ifValid(Id),
  target: ifValid(Id),
  x: ifValid(v.number()),
  y: ifValid(v.number()),
  pos: ifValid(v.tuple([v.number(), v.number()])),
});
const Item = v.pipe(
  v.object({
    ...Fields.entries,
    data: ifValid(Fields),
    position: ifValid(v.object({ x: v.number(), y: v.number() })),
  }),
  v.transform(({ data, ...item }) => ({
    ...item,
    ...(item.id === undefined && item.source === undefined && data),
    isElement: Boolean(data),
  })),
);
type Item = Partial<v.InferOutput<typeof Item>> & { isWeighted?: boolean };

const Nodes = v.array(
  v.union([
    v.pipe(
      Id,
      v.transform((id): Item => ({ id })),
    ),
    Item,
  ]),
);
const Edges = v.array(
  v.union([
    v.pipe(
      v.looseTuple([Id, Id]),
      v.transform(([source, target, ...rest]): Item => ({ source, target, isWeighted: rest.length > 0 })),
    ),
    Item,
  ]),
);
const Lists = v.object({
  nodes: v.optional(Nodes),
  vertices: v.optional(Nodes),
  edges: v.optional(Edges),
  links: v.optional(Edges),
  adjacency: v.optional(v.array(Nodes)),
});

/** An item with its path in the JSON, for error messages. */
type Placed = Item & { readonly path: JsonPath };

function itemsOf(elements: unknown, root: JsonPath, text: string): { nodes?: Placed[]; edges: Placed[] } {
  function parseElements<Schema extends v.GenericSchema>(schema: Schema): v.InferOutput<Schema> {
    const result = v.safeParse(schema, elements, { abortEarly: true });
    if (result.success) return result.output;
    const path = [...root, ...(result.issues[0].path ?? []).map(({ key }) => key as string | number)];
    throw new InputError(
      `Line ${lineOfValue(text, path)} has no vertices or edges at "${path.join('.') || 'elements'}".`,
    );
  }
  const placed = (items: Item[] | undefined, ...path: JsonPath) =>
    items?.map((item, i): Placed => ({ ...item, path: [...root, ...path, i] }));
  if (Array.isArray(elements)) {
    const items = placed(parseElements(v.array(Item))) ?? [];
    const nodes = items.filter((item) => item.source === undefined && item.target === undefined);
    const edges = items.filter((item) => item.source !== undefined || item.target !== undefined);
    return { nodes: nodes.length > 0 ? nodes : undefined, edges };
  }
  const lists = parseElements(Lists);
  const nodes = placed(lists.nodes, 'nodes') ?? placed(lists.vertices, 'vertices');
  const edges =
    placed(lists.edges, 'edges') ??
    placed(lists.links, 'links') ??
    lists.adjacency?.flatMap((list, i) =>
      (placed(list, 'adjacency', i) ?? []).map((end) => ({ ...end, source: nodes?.[i]?.id, target: end.id })),
    );
  if (!edges && !nodes?.some((node) => node.isElement))
    throw new InputError('The JSON has no "edges", "links" or "elements".');
  return { nodes, edges: edges ?? [] };
}

export function parseGraphJson(text: string): Recognised {
  const json = (parseJson(text, 'The graph') ?? {}) as {
    elements?: unknown;
    directed?: unknown;
    data?: unknown;
    n?: unknown;
    m?: unknown;
  };
  const { nodes, edges } = itemsOf(json.elements ?? json, json.elements ? ['elements'] : [], text);
  const builder = new GraphBuilder();
  if (json.directed === true) builder.notes.add(DIRECTIONS_IGNORED);
  const groups = new Set(nodes?.map((node) => node.isElement && node.parent));
  const ends = new Set(edges.flatMap(({ source, target }) => [source, target]));
  nodes?.forEach(({ name, label = name, position, pos, x = NaN, y = NaN, ...node }, i) => {
    // d3's links name a node by its index when it has no id, and NetworkX's by its value.
    const isByValue = node.isElement && Array.isArray(json.data) && node.value !== undefined;
    const id = (isByValue ? node.value : node.id) ?? (name !== undefined && ends.has(name) ? name : `${i}`);
    if (builder.has(id)) {
      throw new InputError(
        `Vertex ${i + 1}, on line ${lineOfValue(text, node.path)}, repeats the id "${excerpt(id)}".`,
      );
    }
    if (groups.has(id) && !ends.has(id)) builder.notes.add(GROUPS_LEFT_OUT);
    else builder.vertex(id, label, position ?? (pos ? { x: pos[0], y: -pos[1] } : { x, y }));
  });
  edges.forEach(({ source, target, path, isWeighted }, i) => {
    const place = () => `Edge ${i + 1}, on line ${lineOfValue(text, path)},`;
    if (source === undefined || target === undefined)
      throw new InputError(`${place()} needs a source and a target.`);
    if (isWeighted) builder.notes.add('Ignored what follows the two ends of an edge.');
    if (nodes) builder.edgeBetweenListed(source, target, place);
    else builder.edge(source, target, place);
  });
  const parsed = builder.finish();
  const check = (key: 'n' | 'm', noun: 'vertex' | 'edge', found: number) => {
    const count = json[key];
    if (typeof count === 'number' && count !== found)
      requirePromised(lineOfValue(text, [key]), noun, count, found);
  };
  check('n', 'vertex', parsed.graph.labels.length);
  check('m', 'edge', edges.length);
  const isCytoscape = (nodes ?? edges).some((item) => item.isElement);
  return { format: isCytoscape ? 'Cytoscape JSON' : 'JSON', graphs: [parsed] };
}

/** Writes Cytoscape's JSON. The outer `data` and each node's `value` are there because NetworkX needs them. */
export function formatCytoscape({ graph, positions }: PlacedGraph): string {
  const nodes = graph.labels.map((label, i) => ({
    data: { id: `n${i}`, value: `n${i}`, label, name: label },
    position: positions?.[i],
  }));
  const edges = edgesOf(graph).map(([from, to], i) => ({
    data: { id: `e${i}`, source: `n${from}`, target: `n${to}` },
  }));
  return `${JSON.stringify({ data: {}, directed: false, multigraph: false, elements: { nodes, edges } })}\n`;
}
