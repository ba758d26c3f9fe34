/** What GraphML and GEXF share: elements by their names, whatever the namespace, and faults by their lines. */
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { InputError } from '../../input-error.ts';
import { MAX_NESTING } from '../../limits.ts';
import { excerpt, lineAt } from '../../text/lines.ts';
import {
  GraphBuilder,
  GROUPS_LEFT_OUT,
  DIRECTIONS_IGNORED,
  requirePromised,
  type ParsedGraph,
} from './builder.ts';
import type { Point } from '../../figure/geometry.ts';

export type { XmlElement };

const TOO_DEEP = `The XML is nested more than ${MAX_NESTING} deep.`;

export const localName = ({ name }: XmlElement): string => name.slice(name.indexOf(':') + 1);
const elementsIn = (parent: XmlElement) => parent.children.filter((child) => child instanceof XmlElement);
export const childrenNamed = (parent: XmlElement, name: string): XmlElement[] =>
  elementsIn(parent).filter((child) => localName(child) === name);

export function descendants(parent: XmlElement, found: XmlElement[] = [], depth = 0): XmlElement[] {
  if (depth > MAX_NESTING) throw new InputError(TOO_DEEP);
  for (const child of elementsIn(parent)) {
    found.push(child);
    descendants(child, found, depth + 1);
  }
  return found;
}

function parsed(text: string): XmlElement | null {
  try {
    // Pasting may leave blank lines before the declaration, which must come first.
    return parseXml(text.replace(/^(\s+)(<\?xml[^>]*>)/, '$2$1'), { includeOffsets: true }).root;
  } catch (error) {
    if (!(error instanceof XmlError)) throw new InputError(TOO_DEEP);
    throw new InputError(
      `Line ${error.line} is not valid XML: ${error.message.split(' (line')[0].split(' ', 20).map(excerpt).join(' ')}.`,
    );
  }
}

/** The outermost element, which must be named after the format and hold a graph. */
export function rootOf(text: string, format: 'GraphML' | 'GEXF'): XmlElement {
  const root = parsed(text);
  if (!root || localName(root) !== format.toLowerCase()) {
    throw new InputError(
      `Line ${lineAt(text, root?.start ?? 0)} opens <${excerpt(root?.name ?? '')}>, which is not ${format}.`,
    );
  }
  if (childrenNamed(root, 'graph').length === 0) throw new InputError(`The ${format} has no <graph>.`);
  return root;
}

/** The points in which GraphML and GEXF differ. */
export interface Dialect {
  appearance(node: XmlElement): { label?: string; position?: Point };
  isGroup(node: XmlElement): boolean;
  isDirected(edge: XmlElement): boolean;
}

/** The elements of a graph, without its data, which may hold any XML at all. */
function partsOf(graph: XmlElement): XmlElement[] {
  const all = descendants(graph);
  const data = new Set<unknown>();
  for (const element of all) if (localName(element) === 'data' || data.has(element.parent)) data.add(element);
  return all.filter((element) => !data.has(element));
}

/** GraphML may count the parts of a graph in its attributes, and GEXF in those of its two lists. */
function requireCounts(graph: XmlElement, parts: readonly XmlElement[], text: string): void {
  for (const [name, noun] of [
    ['node', 'vertex'],
    ['edge', 'edge'],
  ] as const) {
    const [list = graph] = childrenNamed(graph, `${name}s`);
    const count = list.attributes.count ?? list.attributes[`parse.${name}s`];
    const found = [childrenNamed(list, name), parts.filter((part) => localName(part) === name)];
    if (/^\d+$/.test(count)) {
      requirePromised(lineAt(text, list.start), noun, Number(count), ...found.map(({ length }) => length));
    }
  }
}

export function readXmlGraph(graph: XmlElement, text: string, dialect: Dialect): ParsedGraph {
  const builder = new GraphBuilder();
  const elements = partsOf(graph);
  requireCounts(graph, elements, text);
  const named = (name: string) => elements.filter((element) => localName(element) === name);
  const fault = (element: XmlElement, cause: string) =>
    new InputError(`Line ${lineAt(text, element.start)} ${cause}.`);
  const required = (element: XmlElement, name: string) => {
    if (name in element.attributes) return element.attributes[name];
    throw fault(element, `has <${excerpt(element.name)}> with no ${name}`);
  };
  const [hyperedge] = named('hyperedge');
  if (hyperedge) throw fault(hyperedge, 'has a hyperedge, but an edge joins two vertices');
  const edges = named('edge');
  const ends = new Set(edges.flatMap(({ attributes }) => [attributes.source, attributes.target]));
  for (const node of named('node')) {
    const id = required(node, 'id');
    if (builder.has(id)) throw fault(node, `repeats the id "${excerpt(id)}"`);
    if (dialect.isGroup(node) && !ends.has(id)) {
      builder.notes.add(GROUPS_LEFT_OUT);
      continue;
    }
    const { label, position } = dialect.appearance(node);
    builder.vertex(id, label, position);
  }
  for (const edge of edges) {
    if (dialect.isDirected(edge)) builder.notes.add(DIRECTIONS_IGNORED);
    builder.edgeBetweenListed(
      required(edge, 'source'),
      required(edge, 'target'),
      () => `Line ${lineAt(text, edge.start)}`,
    );
  }
  return builder.finish();
}
