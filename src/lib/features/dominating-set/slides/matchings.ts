/** Lemma 9 for the back row: its two rows of copies across the slide, and each matching alone. */
import { boxAround, type Point } from '$lib/core/figure/geometry';
import { COLOUR_NAMES, type Scene } from '$lib/core/figure/scene';
import type { Illustration } from '$lib/core/reductions/argument';
import { lemma9Scene, MOST_IN_A_ROW } from '$lib/core/reductions/dominating-set/lemma9-scene';
import { letters, say } from '$lib/core/reductions/sentence';
import type { DominatingSetStages } from '../stages.svelte';

/** The width of a row, and how much nearer to the middle it is drawn than on a page. */
const [ROW_WIDTH, NEARER] = [850, 95];

/** The matching that a line shows with its claim, and the one that it shows with its reason. */
const MATCHING_OF_LINE: Record<string, readonly [number, number] | undefined> = {
  red: [0, 0],
  'green-and-blue': [1, 2],
};

export const isInRows = ({ graph }: DominatingSetStages): boolean => graph.labels.length <= MOST_IN_A_ROW;

function flattened({ vertices, links }: Scene): Scene {
  const stretch = ROW_WIDTH / boxAround(vertices).width;
  const moved = ({ x, y }: Point) => ({ x: x * stretch, y: y - Math.sign(y) * NEARER });
  return { vertices: vertices.map((vertex) => ({ ...vertex, ...moved(vertex) })), links };
}

function matchingAlone({ drawing, encoding }: DominatingSetStages, colour: number): Partial<Illustration> {
  const { vertices, links } = lemma9Scene(drawing, encoding, { kind: 'cover' });
  const matched = links.filter(({ ends: [u, v] }) => encoding[u][colour] === v);
  return {
    scene: { vertices, links: matched.map((link) => ({ ...link, colour })) },
    marks: { filled: colour + 2, spoken: [0] },
    sentence: say`The ${COLOUR_NAMES[colour]} edges fill position ${colour + 2}. The one from ${letters(0)} goes to ${letters(encoding[0][colour])}.`,
  };
}

export const redrawLemma9 =
  (reduction: DominatingSetStages) =>
  (drawn: Illustration, line: string, showsReason: boolean): Illustration => {
    const colour = MATCHING_OF_LINE[line]?.[Number(showsReason)];
    const { scene, ...rest } = {
      ...drawn,
      ...(colour === undefined ? {} : matchingAlone(reduction, colour)),
    };
    // The sentence says which copies are picked, and a legend would take the picture's room.
    return { ...rest, legend: {}, scene: scene && isInRows(reduction) ? flattened(scene) : scene };
  };
