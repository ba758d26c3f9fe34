import { maxIndex } from 'd3-array';
import type { Graph } from '../../../../graph/graph.ts';
import { counted } from '../../../../prose.ts';
import { defineArgument, statusOf, type Solved } from '../../../argument.ts';
import { clashesAmong } from '../../../clashes.ts';
import { letters, say, words } from '../../../sentence.ts';
import { trailScene, twoCopiesScene } from '../scenes.ts';
import { trailsOf } from '../trails.ts';

/** All the arrows, counted at each vertex, and a picture of those at the vertex with the most edges. */
function arrowsOf(example: Solved<Graph>) {
  const { instance, dictionary } = example;
  const trails = trailsOf(instance);
  const [leaving, entering] = [0, 1].map((end) => {
    const counts = instance.labels.map(() => 0);
    for (const arrow of trails.flat()) counts[arrow[end]]++;
    return counts;
  });
  const v = maxIndex(instance.neighbours, (list) => list.length);
  const { vertices, links } = trailScene(example, trails);
  const scene = {
    vertices: vertices.with(v, { ...vertices[v], role: 'selected' }),
    links: links.map((link) => (link.ends.includes(v) ? { ...link, role: 'selected' as const } : link)),
  };
  return { v, leaving, entering, picture: { dictionary, scene, marks: { filled: 0 } } };
}

export const fewClashes = defineArgument<Solved<Graph>>({
  id: 'few-clashes',
  tag: 'Lemma A',
  title: 'A hit leaves at most two words',
  shortTitle: 'Edges as arrows',
  statement:
    'If no vertex has more than 3 edges, then each edge can be spelled by its two ends so that at most two words have the same letter in the same position.',
  lines: [
    {
      name: 'walks',
      claim:
        'Walk along unused edges until you are stuck, turning each into an arrow. Repeat, and start at a vertex with an odd number of unused edges whenever there is one.',
      reason: 'Each edge is walked once, so this is quick.',
      on(example) {
        const trails = trailsOf(example.instance);
        const [first] = trails;
        return {
          sentence: say`The first walk starts at ${letters(first[0][0])}, and is stuck at ${letters(first[first.length - 1][1])} after ${counted(first.length, 'edge')}. This graph takes ${counted(trails.length, 'walk')}.`,
          status: statusOf(2 * trails.flat().length === example.dictionary.words.length),
          dictionary: example.dictionary,
          marks: { filled: 0 },
          scene: trailScene(example, [first], 0),
        };
      },
    },
    {
      name: 'balanced',
      claim:
        'At each vertex, the arrows in and the arrows out differ by at most one. So there are at most two of each.',
      reason:
        'A walk enters a vertex as often as it leaves it, except at its two ends. Those had odd numbers of unused edges, and now have even ones, so no vertex is such an end twice. And a vertex has at most 3 edges.',
      on(example) {
        const { v, leaving, entering, picture } = arrowsOf(example);
        return {
          ...picture,
          sentence: say`The vertex ${letters(v)} has ${counted(leaving[v], 'arrow')} out and ${entering[v]} in.`,
          status: statusOf(
            leaving.every((out, u) => Math.abs(out - entering[u]) <= 1 && out <= 2 && entering[u] <= 2),
          ),
        };
      },
    },
    {
      name: 'spell',
      claim:
        'Write the arrow from $u$ to $v$ as the word $uv$, and do the same for a second copy of the graph. A letter in a position then fits at most two words.',
      reason:
        'A vertex comes first once for each arrow out, and second once for each arrow in. The copies share no letter.',
      on(example) {
        const { dictionary } = example;
        const clashes = clashesAmong(dictionary.words);
        const [clash] = clashes;
        const { vertices, links } = twoCopiesScene(example);
        return {
          sentence: clash
            ? say`A hit on ${letters(clash.symbol)} in position ${clash.position + 1} fits ${words(...clash.words)}, and no third word.`
            : say`Here no two words share a letter in a position, so every hit even names the word.`,
          status: statusOf(clashes.every((clash) => clash.words.length <= 2)),
          dictionary,
          marks: { spoken: clash?.words, followed: clash?.symbol },
          scene: {
            vertices,
            links: links.map((link, w) => (clash?.words.includes(w) ? { ...link, role: 'selected' } : link)),
          },
        };
      },
    },
  ],
});
