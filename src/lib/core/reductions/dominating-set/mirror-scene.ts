import type { Drawing } from '../../graph/drawing.ts';
import type { Game } from '../../hangman/game.ts';
import type { SetMarks } from '../hitting-set/mirror.ts';
import { mirrorFails, mirrorOf } from './mirror.ts';
import { sceneOf } from '../../graph/scene.ts';
import type { Scene, SceneVertex } from '../../figure/scene.ts';

/**
 * Draws a set of vertices, an optional `hit`, and the vertices that they dominate. `mark` overrides the look of other
 * vertices.
 */
export function dominationScene(
  drawing: Drawing,
  set: readonly number[],
  mark: (v: number) => Partial<SceneVertex> | undefined = () => undefined,
  hit?: number,
): Scene {
  const dominates = (v: number) => v === hit || set.includes(v);
  const isDominated = (v: number) => drawing.graph.neighbours[v].some(dominates);
  return sceneOf(
    drawing,
    (v) => {
      if (set.includes(v))
        return { role: 'chosen', badge: `${set.indexOf(v) + 1}`, description: 'in the set' };
      const plain: Partial<SceneVertex> = isDominated(v)
        ? { role: 'dominated', description: 'dominated' }
        : { description: 'undominated' };
      return { ...plain, ...mark(v) };
    },
    (edge) => {
      if (edge.some(dominates)) return { role: 'dominating' };
      return edge.every(isDominated) ? { role: 'faded' } : {};
    },
  );
}

/** A game's marks on the graph. Under some rules two vertices get the same word, so there can be several `survivors`. */
export function markedScene(
  drawing: Drawing,
  { set, hit, next, struck, faulty, survivor }: Partial<SetMarks> & Pick<SetMarks, 'set'>,
  survivors: readonly (number | undefined)[] = [survivor],
): Scene {
  function mark(v: number): Partial<SceneVertex> | undefined {
    const badge = v === hit ? 'hit' : undefined;
    if (faulty?.includes(v))
      return { role: 'faulty', badge: badge ?? '?', description: 'its word still fits' };
    if (survivors.includes(v)) {
      const description = hit === undefined ? 'its word survives' : 'its word is the secret';
      return { role: 'survivor', badge: badge ? 'hit, word' : 'word', description };
    }
    if (badge) return { role: 'hit', badge, description: 'the hit' };
    if (struck?.includes(v))
      return { role: 'dominated', badge: 'filler', description: 'its filler was a miss' };
    return v === next ? { badge: 'next' } : undefined;
  }
  return dominationScene(drawing, set, mark, hit);
}

export function mirrorScene(drawing: Drawing, game: Game): Scene {
  const seen = mirrorOf(drawing.graph, game);
  if (mirrorFails(game)) return markedScene(drawing, { ...seen, faulty: game.words });
  return markedScene(drawing, seen, seen.hit !== undefined || game.words.length === 1 ? game.words : []);
}
