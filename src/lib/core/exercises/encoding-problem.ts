/** What the two exercises on encodings share. */
import * as v from 'valibot';
import { lemma9Scene } from '../reductions/dominating-set/lemma9-scene.ts';
import { mirrorScene } from '../reductions/dominating-set/mirror-scene.ts';
import { sceneFigure } from '../figure/scene-figure.ts';
import { type Scene } from '../figure/scene.ts';
import { wordTableFigure } from '../reductions/word-table.ts';
import { sceneOf } from '../graph/scene.ts';
import { Index } from '../saved/parts.ts';
import type { Drawing } from '../graph/drawing.ts';
import type { Graph } from '../graph/graph.ts';
import { listed } from '../prose.ts';
import { encodedDictionary, isEncodingOf, type Encoding } from '../reductions/dominating-set/encoding.ts';
import { pointedAt } from './pointing.ts';
import type { ExerciseProblem, Remark } from './problem.ts';

export interface EncodingProblem extends ExerciseProblem<Encoding> {
  readonly drawing: Drawing;
  scene(encoding: Encoding, remark?: Remark): Scene;
}

/** The vertices whose words differ. */
export const changed = (from: Encoding, to: Encoding): number[] =>
  [...from.keys()].filter((u) => `${from[u]}` !== `${to[u]}`);

export const wordsOf = ({ labels }: Graph, encoding: Encoding, vertices: readonly number[]): string =>
  listed(vertices.map((u) => [u, ...encoding[u]].map((symbol) => labels[symbol]).join('')));

/** The parts of a problem that starts from `blank` and is solved by `answer`. */
export function encodingParts(
  drawing: Drawing,
  blank: Encoding,
  answer: Encoding,
  keyLines: readonly string[],
) {
  const { graph } = drawing;
  const figures = (encoding: Encoding) => [
    sceneFigure(sceneOf(drawing)),
    wordTableFigure(encodedDictionary(graph, encoding)),
  ];
  return {
    drawing,
    blank,
    schema: v.pipe(
      v.array(v.array(Index)),
      v.check((encoding) => isEncodingOf(graph, encoding)),
    ),
    scene: (encoding: Encoding, remark?: Remark) =>
      pointedAt(
        remark?.game
          ? mirrorScene(drawing, remark.game)
          : lemma9Scene(drawing, encoding, { kind: 'coloured' }),
        remark,
      ),
    printed: () => ({
      sheet: { lines: ['Write out the words that you change.'], figures: figures(blank) },
      key: { lines: keyLines, figures: figures(answer) },
    }),
  };
}
