/** Graphviz's DOT. A vertex gets the label that Graphviz would draw. */
import {
  parse,
  type ASTNode,
  type ClusterStatementASTNode,
  type FileRange,
  type LiteralASTNode,
} from '@ts-graphviz/ast';
import { pairs } from 'd3-array';
import { edgesOf } from '../graph.ts';
import { InputError } from '../../input-error.ts';
import { MAX_DOT_CHARACTERS, MAX_DOT_NAMES } from '../../limits.ts';
import { counted } from '../../prose.ts';
import {
  DIRECTIONS_IGNORED,
  GraphBuilder,
  requireWithinLimits,
  type ParsedGraph,
  type PlacedGraph,
} from './builder.ts';
import { respelled } from './dot-spelling.ts';
import { decodeEntities, ENTITY, withoutTags } from './entities.ts';
import { excerpt } from '../../text/lines.ts';

/** The parser's limits. */
const MAX_CHAIN_EDGES = 1000;
const MAX_DEPTH = 100;

/** Roughly what becomes a node of the syntax tree: a name, quoted or bare, or an opening bracket. */
const NAME = /"[^"\n]*"|[^\s"=,;:{}[\]<>-]+|[{<]/g;

function shownText({ value, quoted }: LiteralASTNode, id: string): string {
  const text =
    quoted === 'html'
      ? withoutTags(value)
      : value.replace(/\\([\\Nnlr])/g, (_, code) => (code === 'N' ? id : code === '\\' ? code : ' '));
  return decodeEntities(text);
}

type SyntaxFault = { location?: FileRange; expected?: unknown; found?: string | null };

/** Rewords the parser's errors, since its own messages about limits recommend options that a user cannot set. */
function describeFault(message: string, cause?: SyntaxFault): string {
  if (cause?.expected) return cause.found ? `"${cause.found}" is not expected here.` : 'it ends too soon.';
  if (/edge chain/i.test(message))
    return `one chain may have at most ${counted(MAX_CHAIN_EDGES, 'edge')}. Write it as several.`;
  if (/nest/i.test(message)) return `its brackets are nested more than ${MAX_DEPTH} deep.`;
  return message.split(' ', 20).map(excerpt).join(' ');
}

function syntaxTree(text: string) {
  try {
    return parse(respelled(text), { maxASTNodes: 0, maxInputSize: 0 });
  } catch (error) {
    const { message, cause } = error as Error & { cause?: SyntaxFault };
    const place = cause?.location ? `Line ${cause.location.start.line}` : 'The file';
    throw new InputError(`${place} cannot be read as DOT: ${describeFault(message, cause)}`);
  }
}

/** In the label of a record, bars and braces draw boxes, and angle brackets name their ports. */
const RECORD_MARKUP = /<[^<>]*>|(?<!\\)[{|}]/g;

function isRecord({ children }: { children: readonly ASTNode[] }): boolean | undefined {
  const shape = children.findLast((child) => child.type === 'Attribute' && child.key.value === 'shape');
  return shape?.type === 'Attribute' ? /^M?record$/.test(shape.value.value) : undefined;
}

function addStatements(
  builder: GraphBuilder,
  statements: readonly ClusterStatementASTNode[],
  areRecords = false,
): void {
  const mention = (id: LiteralASTNode) => {
    // The parser takes this keyword for a vertex when it follows an edge operator.
    if (!id.quoted && id.value.toLowerCase() === 'subgraph') {
      throw new InputError(
        `Line ${id.location?.start.line} has an edge to a subgraph. Write it as a -- {b c}.`,
      );
    }
    if (!builder.has(id.value)) builder.vertex(id.value, shownText(id, id.value));
    return id.value;
  };
  for (const statement of statements) {
    if (statement.type === 'Subgraph') addStatements(builder, statement.children, areRecords);
    if (statement.type === 'AttributeList' && statement.kind === 'Node')
      areRecords = isRecord(statement) ?? areRecords;
    if (statement.type === 'Node') {
      const id = mention(statement.id);
      const hasBoxes = isRecord(statement) ?? areRecords;
      for (const attribute of statement.children) {
        if (attribute.type !== 'Attribute') continue;
        const { key, value } = attribute;
        if (key.value === 'label' && value.value !== '\\N') {
          const text =
            hasBoxes && value.quoted !== 'html' ? value.value.replace(RECORD_MARKUP, ' ') : value.value;
          builder.vertex(id, shownText({ ...value, value: text }, id));
        }
        if (key.value === 'pos') {
          const [x, y] = value.value.split(',').map(parseFloat);
          builder.vertex(id, undefined, { x, y: -y });
        }
      }
    }
    if (statement.type === 'Edge') {
      const groups = statement.targets.map((target) =>
        (target.type === 'NodeRef' ? [target] : target.children).map(({ id }) => mention(id)),
      );
      const place = () => `Line ${statement.location?.start.line}`;
      for (const [tails, heads] of pairs(groups)) {
        requireWithinLimits(0, tails.length * heads.length);
        for (const tail of tails) for (const head of heads) builder.edge(tail, head, place);
      }
    }
  }
}

export function parseDot(text: string): ParsedGraph {
  if (text.length > MAX_DOT_CHARACTERS) {
    throw new InputError(`A DOT file may have at most ${counted(MAX_DOT_CHARACTERS, 'character')}.`);
  }
  if ((text.match(NAME)?.length ?? 0) > MAX_DOT_NAMES) {
    throw new InputError(
      `A DOT file may have at most ${counted(MAX_DOT_NAMES, 'name')} and values. Save a larger graph as an edge list.`,
    );
  }
  const builder = new GraphBuilder();
  for (const root of syntaxTree(text).children) {
    if (root.type !== 'Graph') continue;
    if (root.directed) builder.notes.add(DIRECTIONS_IGNORED);
    addStatements(builder, root.children);
  }
  return builder.finish();
}

export function formatDot({ graph, positions }: PlacedGraph): string {
  const ids = graph.labels.map(
    (label) => `"${label.replace(/["\\]/g, '\\$&').replace(ENTITY, (entity) => `&amp;${entity.slice(1)}`)}"`,
  );
  const declaration = (id: string, v: number) => {
    const attributes = [
      // Graphviz takes a name that begins with % for one of its own, and would draw a number in its place.
      ...(id.startsWith('"%') ? [`label=${id}`] : []),
      ...(positions ? [`pos="${positions[v].x},${-positions[v].y}!"`] : []),
    ];
    return attributes.length > 0 ? `${id} [${attributes.join(', ')}]` : id;
  };
  const statements = [
    ...(positions ? ['layout=neato', 'inputscale=72'] : []),
    'node [shape=circle]',
    ...ids.map(declaration),
    ...edgesOf(graph).map(([u, v]) => `${ids[u]} -- ${ids[v]}`),
  ];
  return `graph {\n${statements.map((statement) => `  ${statement};\n`).join('')}}\n`;
}
