/** The figures and values that the problem set names. Its graphs are so small that each is solved at once. */
import type { PlacedFigure } from '$lib/core/document/document';
import type { Values } from '$lib/core/document/values';
import { pageOf, type Figure } from '$lib/core/figure/figure';
import { sceneFigure } from '$lib/core/figure/scene-figure';
import { tilesFigure } from '$lib/core/figure/tiles';
import { catalogued } from '$lib/core/graph/catalogue';
import { dominate } from '$lib/core/graph/domination';
import { defaultLabels, edgesOf, type Graph } from '$lib/core/graph/graph';
import { sceneOf } from '$lib/core/graph/scene';
import { solve } from '$lib/core/hangman/solver';
import { listed } from '$lib/core/prose';
import {
  encodedDictionary,
  properEncoding,
  sortedEncoding,
} from '$lib/core/reductions/dominating-set/encoding';
import { allWords, spell, spellings } from '$lib/core/words/dictionary';
import { definitions } from '$lib/features/document';

const graphCalled = (name: string) => catalogued(name).graph;
const properWords = (graph: Graph) =>
  encodedDictionary(graph, properEncoding(graph, graph.neighbours[0].length));
const sortedWords = (graph: Graph) => encodedDictionary(graph, sortedEncoding(graph));

export function tripled({ labels, neighbours }: Graph): Graph {
  const shifted = (copy: number) => neighbours.map((list) => list.map((v) => v + copy * labels.length));
  return { labels: defaultLabels(3 * labels.length), neighbours: [0, 1, 2].flatMap(shifted) };
}

/** Each takes the name of a graph. */
export const VALUES: Values = {
  ...definitions,
  gamma: (name) => dominate(graphCalled(name)).upper,
  value: (name) => solve(properWords(graphCalled(name))).upper,
  'sorted-value': (name) => solve(sortedWords(graphCalled(name))).upper,
  'tripled-value': (name) => solve(sortedWords(tripled(graphCalled(name)))).upper,
  dominators(name) {
    const graph = graphCalled(name);
    return [{ type: 'names', named: { symbols: dominate(graph).set }, dictionary: properWords(graph) }];
  },
  words(name) {
    const dictionary = properWords(graphCalled(name));
    // Each word is named alone, since a long list of names is cut short.
    return allWords(dictionary).flatMap((word) => [
      { type: 'text', text: word > 0 ? ', ' : '' },
      { type: 'names', named: { words: [word] }, dictionary },
    ]);
  },
};

/** Room between a graph and its words, in pixels. */
const GAP = 70;
/** A catalogued drawing fills a screen. Drawn this much smaller, it is as tall as its words. */
const SHRINK = 0.5;

/** `::figure graph graph=Cube` is a graph, and `::figure sorted-encoding graph=Cube` adds its words. */
export function figureOf({ name, options }: PlacedFigure): { figure: Figure; description: string } {
  const { graph, positions } = catalogued(options.graph ?? '');
  const drawn = sceneFigure(
    sceneOf({ graph, positions: positions.map(({ x, y }) => ({ x: x * SHRINK, y: y * SHRINK })) }),
  );
  const edges = edgesOf(graph).map((ends) => ends.map((v) => graph.labels[v]).join(''));
  const description = `A graph with the edges ${listed(edges, Infinity)}`;
  if (name === 'graph') return { figure: drawn, description };

  const dictionary = sortedWords(graph);
  const rows = spellings(dictionary).map((word) => ({
    tiles: word.map((text) => ({ text, border: 'rule' as const })),
  }));
  const { x, width } = pageOf(drawn);
  const origin = { x: x + width + GAP, y: -pageOf(tilesFigure(rows)).height / 2 + 12 };
  const words = dictionary.words.map((word) => spell(dictionary, word));
  return {
    figure: [...drawn, ...tilesFigure(rows, { origin })],
    description: `${description}, and the words ${listed(words, Infinity)}`,
  };
}
