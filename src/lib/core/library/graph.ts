/** The entry point `evil-hangman-lab/graph`. */
import * as v from 'valibot';
import { sceneFigure } from '../figure/scene-figure.ts';
import * as catalogue from '../graph/catalogue.ts';
import * as domination from '../graph/domination.ts';
import { drawAt, MAX_DRAWN_VERTICES, type Drawing } from '../graph/drawing.ts';
import * as graph6 from '../graph/formats/graph6.ts';
import { GRAPH_FORMAT_NAMES } from '../graph/formats/names.ts';
import * as reading from '../graph/formats/read.ts';
import { GRAPH_WRITERS } from '../graph/formats/write.ts';
import * as graphs from '../graph/graph.ts';
import * as regular from '../graph/random-regular.ts';
import { sceneOf } from '../graph/scene.ts';
import { check, withArgumentChecks, demand } from './argument-checks.ts';
import {
  count,
  coverWatch,
  demandIn,
  drawing,
  graph,
  labels,
  options,
  point,
  random,
  text,
} from './schemas.ts';

export * from './common.ts';
export type { NamedGraph } from '../graph/catalogue.ts';
export type { Domination } from '../graph/domination.ts';
export type { Drawing } from '../graph/drawing.ts';
export type { GraphReading } from '../graph/formats/read.ts';
export type { Edge, Graph } from '../graph/graph.ts';

export const graphFromEdges = withArgumentChecks(
  (names: readonly string[], edges: Iterable<graphs.Edge>) => {
    const list = [...edges];
    check('edges', v.array(v.strictTuple([count, count])), list);
    demandIn(names, 'vertex', list.flat());
    demand(!list.some(([a, b]) => a === b), 'An edge must join two different vertices.');
    return graphs.graphFromEdges(names, list);
  },
  { labels, edges: v.custom((edges) => Symbol.iterator in Object(edges), 'Expected a list of edges.') },
);
export const edgesOf = withArgumentChecks(graphs.edgesOf, { graph });
export const randomRegularGraph = withArgumentChecks(regular.randomRegularGraph, {
  order: count,
  degree: count,
  random,
});
export const catalogued = withArgumentChecks(catalogue.catalogued, { name: text });
export const catalogueOf = withArgumentChecks(catalogue.catalogueOf, { degree: count });
export const dominate = withArgumentChecks(domination.dominate, { graph, watch: coverWatch });

const positions = v.optional(v.array(point));
const demandPlaces = ({ labels }: graphs.Graph, places?: Drawing['positions']) =>
  demand(!places || places.length === labels.length, 'Each vertex needs one position.');

export const readGraphs = withArgumentChecks(reading.readGraphs, {
  text,
  options: options({ format: v.picklist(Object.keys(GRAPH_FORMAT_NAMES)) }),
});
export const formatGraph6 = withArgumentChecks(graph6.formatGraph6, { graph });
export const formatGraph = withArgumentChecks(
  (graph: graphs.Graph, format: keyof typeof GRAPH_WRITERS, positions?: Drawing['positions']) =>
    GRAPH_WRITERS[format].format({ graph, positions }),
  { graph, format: v.picklist(Object.keys(GRAPH_WRITERS)), positions },
  (graph, _, positions) => demandPlaces(graph, positions),
);

export const drawGraph = withArgumentChecks(
  (graph: graphs.Graph, positions?: Drawing['positions']) => {
    demandPlaces(graph, positions);
    demand(graph.labels.length <= MAX_DRAWN_VERTICES, `At most ${MAX_DRAWN_VERTICES} vertices can be drawn.`);
    return drawAt(graph, positions);
  },
  { graph, positions },
);
export const graphFigure = withArgumentChecks((drawing: Drawing) => sceneFigure(sceneOf(drawing)), {
  drawing,
});
