import type { Inline } from '$lib/core/document/document';
import { closedNeighbourhood } from '$lib/core/graph/graph';
import { isMiss } from '$lib/core/hangman/families';
import { gameTrace, winner } from '$lib/core/hangman/game';
import { InputError } from '$lib/core/input-error';
import { inLabelOrder } from '$lib/core/label-order';
import { listed } from '$lib/core/prose';
import { letters, words, type Named } from '$lib/core/reductions/sentence';
import { exactValue, type ValueKind } from '$lib/features/slides';
import { isNamed, type AskedGame } from './asked-game.svelte';
import type { SlideGraph } from './slide-graph.svelte';

function answersIn({ playout, reduction }: AskedGame): string | undefined {
  const all = playout.result;
  if (!all) return undefined;
  // The figure asks only about these turns. The later ones just spell out the word.
  return gameTrace(reduction.dictionary, all)
    .flatMap((game, turn) =>
      winner(game, reduction.d ?? Infinity) || isNamed(game) ? [] : all.slice(turn, turn + 1),
    )
    .map((turn) => `${reduction.graph.labels[turn.guess]} is a ${isMiss(turn) ? 'miss' : 'hit'}`)
    .join(', ');
}

/** What a slide can say of its graph. */
export function graphValues({ reduction, mirror }: SlideGraph): ValueKind[] {
  const names = (named: Named): Inline[] => [{ type: 'names', named, dictionary: reduction.dictionary }];
  const vertices = (list: readonly number[]) => names(letters(...inLabelOrder(reduction.graph.labels, list)));

  function vertexCalled(label: string): number {
    const { labels } = reduction.graph;
    const vertex = label ? labels.indexOf(label) : 0;
    if (vertex < 0)
      throw new InputError(`This slide’s graph has no vertex “${label}”. It has ${listed(labels)}.`);
    return vertex;
  }

  /** Without a label it speaks of the first vertex, so that the sentence fits any graph. */
  const ofVertex = (name: string, description: string, of: (vertex: number) => Inline[]): ValueKind => ({
    name,
    description: `${description} Without a label, the vertex is the first.`,
    get argument() {
      return reduction.graph.labels[0];
    },
    compute: (label) => of(vertexCalled(label)),
  });

  return [
    exactValue('gamma', 'γ, the size of a smallest dominating set.', () => reduction.gamma.result),
    exactValue('W', 'W, the most misses that the setter can force.', () => reduction.value.result),
    {
      name: 'smallest-set',
      description: 'The vertices of a smallest dominating set.',
      compute: () => reduction.gamma.result && vertices(reduction.gamma.result.set),
    },
    {
      name: 'vertices',
      description: 'The number of vertices, which is also the number of words.',
      compute: () => reduction.graph.labels.length,
    },
    ofVertex('vertex', 'A vertex, which lights up when you point at it.', (v) => vertices([v])),
    ofVertex('word', 'The word of a vertex.', (v) => names(words(v))),
    ofVertex('neighbours', 'The neighbours of a vertex.', (v) => vertices(reduction.graph.neighbours[v])),
    ofVertex('dominated', 'A vertex and its neighbours.', (v) =>
      vertices(closedNeighbourhood(reduction.graph, v)),
    ),
    {
      name: 'answers',
      description: 'The setter’s answers in the figure “mirror”, for your notes.',
      compute: () => answersIn(mirror),
    },
  ];
}
