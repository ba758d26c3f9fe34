import type { Drawing } from '../../graph/drawing.ts';
import type { Game } from '../../hangman/game.ts';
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

/** Lemma 11: guesses that all miss, and the undominated vertex whose word the setter claims. */
export const survivorScene = (drawing: Drawing, guesses: readonly number[], survivor?: number): Scene =>
  dominationScene(drawing, guesses, (v) =>
    v === survivor ? { role: 'survivor', badge: 'word', description: 'its word survives' } : undefined,
  );

export function mirrorScene(drawing: Drawing, game: Game): Scene {
  const { set, hit } = mirrorOf(drawing.graph, game);
  const isSettled = hit !== undefined || game.words.length === 1;
  function mark(v: number): Partial<SceneVertex> | undefined {
    const badge = v === hit ? 'hit' : undefined;
    if (!isSettled || !game.words.includes(v)) return badge && { role: 'hit', badge, description: 'the hit' };
    if (mirrorFails(game)) return { role: 'faulty', badge: badge ?? '?', description: 'its word still fits' };
    return { role: 'survivor', badge: badge ? 'hit, word' : 'word', description: 'its word is the secret' };
  }
  return dominationScene(drawing, set, mark, hit);
}
