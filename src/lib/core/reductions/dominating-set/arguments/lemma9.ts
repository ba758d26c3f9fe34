import { range } from 'd3-array';
import type { Scene, SceneLink, SceneVertex } from '../../../figure/scene.ts';
import type { Graph } from '../../../graph/graph.ts';
import { counted } from '../../../prose.ts';
import { defineArgument, statusOf, type Example } from '../../argument.ts';
import { agreeing, letters, say, words } from '../../sentence.ts';
import { clashesOf, encodedDictionary, isEncodingOf, properEncoding } from '../encoding.ts';
import { lemma9Scene } from '../lemma9-scene.ts';
import { drawingOf, encodingOf } from './example.ts';

/** The lemma builds a proper encoding, so if the reader's encoding has a clash, a proper one is shown instead. */
function construction(example: Example<Graph>) {
  const own = encodingOf(example);
  const encoding = clashesOf(own).length === 0 ? own : properEncoding(example.instance);
  const cover = lemma9Scene(drawingOf(example), encoding, { kind: 'cover' });
  return {
    encoding,
    dictionary: encodedDictionary(example.instance, encoding),
    /** Whether each lower copy has just one edge of this colour. Each upper copy has one by construction. */
    isPerfect: (colour: number) => new Set(encoding.map((order) => order[colour])).size === encoding.length,
    /** Draws the two rows of copies. An edge is faded if `mark` returns false for it. */
    scene: (mark: (u: number, v: number, colour: number) => Partial<SceneLink> | false): Scene => ({
      vertices: cover.vertices,
      links: cover.links.map((link) => {
        const [u, v] = link.ends;
        return { ...link, ...(mark(u, v, encoding[u].indexOf(v)) || { role: 'faded' }) };
      }),
    }),
  };
}

function withCopies(scene: Scene, upper: readonly number[], lower: readonly number[]): Scene {
  const mark = ({ sign, vertex }: SceneVertex): Partial<SceneVertex> => {
    if (sign === '+') return upper.includes(vertex) ? { role: 'selected', description: 'picked' } : {};
    return lower.includes(vertex) ? { role: 'reached', description: 'reached' } : {};
  };
  return { ...scene, vertices: scene.vertices.map((vertex) => ({ ...vertex, ...mark(vertex) })) };
}

/** The letter that the sentences use as their example. */
const FIRST = 0;

export const lemma9 = defineArgument<Example<Graph>>({
  id: 'lemma9',
  tag: 'Lemma 9',
  title: 'The words can always be spelled properly',
  shortTitle: 'Proper words',
  statement:
    'Every 3-regular graph has a proper encoding: one in which no two words have the same letter in the same position. It can be found in polynomial time.',
  needsNoSearch: true,
  choice: {
    prompt: 'Pick any upper copies, and the count is done on them.',
    // The neighbours of one vertex have neighbours in common, so the count is not trivial for them.
    suggested: ({ instance }) => instance.neighbours[FIRST],
    most: ({ instance }) => instance.labels.length,
  },
  lines: [
    {
      name: 'copies',
      claim:
        'Give each vertex $v$ an upper copy $v^+$ and a lower copy $v^-$. Join $u^+$ to $v^-$ when $u$ and $v$ are neighbours. Every copy has 3 edges.',
      reason:
        'Every vertex has 3 neighbours. The edge from $u^+$ to $v^-$ stands for the letter $v$ in the word of $u$, which still needs a position.',
      on(example) {
        const { dictionary, scene } = construction(example);
        const { neighbours } = example.instance;
        return {
          sentence: say`The upper ${letters(FIRST)} is joined to the lower ${letters(...neighbours[FIRST])}.`,
          status: statusOf(neighbours.every((list) => list.length === 3)),
          dictionary,
          marks: { filled: 1, spoken: [FIRST] },
          scene: withCopies(
            scene((u) => (u === FIRST ? { role: 'selected' } : {})),
            [FIRST],
            neighbours[FIRST],
          ),
        };
      },
    },
    {
      name: 'count',
      claim: 'Any $k$ upper copies reach at least $k$ lower copies.',
      reason:
        'They send out $3k$ edges. A lower copy takes in at most 3, so it needs at least $k$ lower copies to take them all.',
      on(example, picks) {
        const { dictionary, scene } = construction(example);
        const ends = picks.flatMap((u) => example.instance.neighbours[u]);
        const reached = [...new Set(ends)].sort((a, b) => a - b);
        return {
          sentence: say`The upper ${letters(...picks)} ${agreeing(picks, 'sends', 'send')} out ${ends.length} edges, which need at least ${counted(picks.length, 'lower copy', 'lower copies')}. They reach ${reached.length}: ${letters(...reached)}.`,
          status: statusOf(reached.length >= picks.length),
          dictionary,
          marks: { filled: 1, spoken: picks },
          scene: withCopies(
            scene((u) => picks.includes(u) && { role: 'selected' }),
            picks,
            reached,
          ),
          legend: { selected: 'picked', reached: 'reached' },
          usesPicks: true,
        };
      },
    },
    {
      name: 'red',
      claim: 'So there is a perfect matching: a set of edges that touches every copy once. Colour it red.',
      reason:
        'Hall’s theorem (1935): when the two sides are of equal size, line #count is all that a perfect matching needs.',
      isQuoted: true,
      on(example) {
        const { dictionary, encoding, scene, isPerfect } = construction(example);
        return {
          sentence: say`The ${encoding.length} red edges touch all ${2 * encoding.length} copies. One joins the upper ${letters(FIRST)} to the lower ${letters(encoding[FIRST][0])}.`,
          status: statusOf(isPerfect(0)),
          dictionary,
          marks: { filled: 2 },
          scene: scene((_u, _v, colour) => colour === 0 && { colour }),
        };
      },
    },
    {
      name: 'green-and-blue',
      claim: 'The other edges form two more perfect matchings. Colour them green and blue.',
      reason:
        'Without red, every copy has 2 edges. Line #count’s count works with 2 in place of 3, so Hall’s theorem gives green. That leaves every copy 1 edge, the blue one.',
      on(example) {
        const { dictionary, encoding, scene, isPerfect } = construction(example);
        const [, green, blue] = encoding[FIRST];
        return {
          sentence: say`With red set aside, the upper ${letters(FIRST)} has a green edge to ${letters(green)} and a blue one to ${letters(blue)}.`,
          status: statusOf(isPerfect(1) && isPerfect(2)),
          dictionary,
          scene: scene((_u, _v, colour) => colour > 0 && { colour }),
        };
      },
    },
    {
      name: 'spell',
      claim:
        'Spell the word of $u$ as $u$, then its red, green and blue partners. That lists each neighbour of $u$ once.',
      reason: 'The 3 edges at $u^+$ go to the 3 neighbours of $u$, and there is one of each colour.',
      on(example) {
        const { dictionary, encoding, scene } = construction(example);
        const [red, green, blue] = encoding[FIRST];
        return {
          sentence: say`From the upper ${letters(FIRST)}, red goes to ${letters(red)}, green to ${letters(green)} and blue to ${letters(blue)}. Its word is ${words(FIRST)}.`,
          status: statusOf(isEncodingOf(example.instance, encoding)),
          dictionary,
          marks: { spoken: [FIRST] },
          scene: withCopies(
            scene((u, _v, colour) => u === FIRST && { colour }),
            [FIRST],
            encoding[FIRST],
          ),
        };
      },
    },
    {
      name: 'proper',
      claim: 'No letter stands twice in one position, so the encoding is proper.',
      reason:
        'A letter $v$ is first only in its own word. It is second in just one word, because $v^-$ has just one red edge. Green and blue do the same for the third and fourth positions.',
      on(example) {
        const { dictionary, encoding, scene } = construction(example);
        const holders = range(3).map((colour) => encoding.findIndex((order) => order[colour] === FIRST));
        const [second, third, fourth] = holders.map((w) => words(w));
        return {
          sentence: say`The letter ${letters(FIRST)} is first only in ${words(FIRST)}, second only in ${second}, third only in ${third} and fourth only in ${fourth}.`,
          status: statusOf(clashesOf(encoding).length === 0),
          dictionary,
          marks: { followed: FIRST },
          scene: withCopies(
            scene((_u, v, colour) => v === FIRST && { colour }),
            holders,
            [FIRST],
          ),
        };
      },
    },
    {
      name: 'polynomial',
      claim: 'All this takes polynomial time.',
      reason:
        'The textbook method of augmenting paths finds a perfect matching with one search for each of its edges. A graph of $n$ vertices gives $3n$ edges to search, so that takes $O(n^2)$ steps.',
      isQuoted: true,
      on(example) {
        const { dictionary, encoding, scene } = construction(example);
        const edges = encoding.flat().length;
        return {
          sentence: say`Here $n = ${encoding.length}$, so each matching takes at most ${encoding.length} searches through ${edges} edges.`,
          status: statusOf(edges === 3 * encoding.length),
          dictionary,
          scene: scene((_u, _v, colour) => ({ colour })),
        };
      },
    },
  ],
});
