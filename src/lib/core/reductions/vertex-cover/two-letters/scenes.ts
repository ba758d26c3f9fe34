import { boxAround, FRAME, type Point } from '../../../figure/geometry.ts';
import { vertexId, type Scene, type SceneLink } from '../../../figure/scene.ts';
import { fitToFrame } from '../../../graph/drawing.ts';
import type { Edge, Graph } from '../../../graph/graph.ts';
import type { Game } from '../../../hangman/game.ts';
import type { Dictionary } from '../../../words/dictionary.ts';
import { marksOf, mirrorOf, type SetMarks } from '../../hitting-set/mirror.ts';
import { VERTEX_COVER } from '../reduction.ts';
import { twoCopies } from './encoding.ts';

interface Drawn {
  readonly instance: Graph;
  readonly positions: readonly Point[];
}

type Encoded = Drawn & { readonly dictionary: Dictionary };

const asArrow = (link: SceneLink, [u, v]: readonly number[]): SceneLink => ({
  ...link,
  source: vertexId(u),
  target: vertexId(v),
  ends: [u, v],
  arc: true,
});

/** One copy, with the edges of the trails so far as arrows. Those of the `newest` are drawn boldly. */
export function trailScene(drawn: Drawn, trails: readonly (readonly Edge[])[], newest?: number): Scene {
  const { vertices, links } = VERTEX_COVER.scene(drawn);
  const walked = new Map(
    trails.flatMap((trail, t) => trail.map((arrow) => [`${arrow.toSorted((a, b) => a - b)}`, { arrow, t }])),
  );
  return {
    vertices,
    links: links.map((link) => {
      const { arrow, t } = walked.get(`${link.ends}`) ?? {};
      return arrow ? { ...asArrow(link, arrow), role: t === newest ? 'selected' : undefined } : link;
    }),
  };
}

/** Both copies, side by side or one above the other, whichever keeps them larger. */
export function twoCopiesScene({ instance, positions, dictionary }: Encoded, marks?: SetMarks): Scene {
  const { width, height } = boxAround(positions);
  const gap = Math.max(width, height) / 4;
  const [dx, dy] = width / height > FRAME.x / FRAME.y ? [0, height + gap] : [width + gap, 0];
  const both = fitToFrame([...positions, ...positions.map(({ x, y }) => ({ x: x + dx, y: y + dy }))]);
  const { vertices, links } = VERTEX_COVER.scene({ instance: twoCopies(instance), positions: both }, marks);
  return { vertices, links: links.map((link, j) => asArrow(link, dictionary.words[j])) };
}

const setFamilyOf = (graph: Graph) => VERTEX_COVER.setFamilyOf(twoCopies(graph));

export const twoLetterMirror = (graph: Graph, game: Game): SetMarks => mirrorOf(setFamilyOf(graph), game);

export const missesScene = (encoded: Encoded, missed: readonly number[], survivor?: number): Scene =>
  twoCopiesScene(encoded, {
    ...marksOf(setFamilyOf(encoded.instance), encoded.dictionary, missed),
    survivor,
  });

/** While a hit leaves two words, both of their arrows are drawn boldly. */
export function gameScene({ instance, positions }: Drawn, game: Game): Scene {
  const marks = twoLetterMirror(instance, game);
  const { vertices, links } = twoCopiesScene({ instance, positions, dictionary: game.dictionary }, marks);
  const isCandidate = (word: number) => marks.hit !== undefined && game.words.includes(word);
  return { vertices, links: links.map((link, j) => (isCandidate(j) ? { ...link, role: 'selected' } : link)) };
}
