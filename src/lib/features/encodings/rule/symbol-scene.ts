import type { Scene } from '$lib/core/figure/scene';
import type { Drawing } from '$lib/core/graph/drawing';
import { sceneOf } from '$lib/core/graph/scene';
import { isMiss } from '$lib/core/hangman/families';
import type { Turn } from '$lib/core/hangman/game';

/** What people put between an edge's ends to name it. */
const JOINERS = ['', '-', '–', ',', ' ', '_', ':', '|'];

/** A graph with the guesses marked on it. A rule's symbol stands for the vertex or the edge whose name it has. */
export function symbolScene(
  drawing: Drawing,
  symbols: readonly string[] = [],
  turns: readonly Turn[] = [],
): Scene {
  const { labels } = drawing.graph;
  const symbolNamed = new Map(symbols.map((label, symbol) => [label, symbol]));
  const misses = turns.filter(isMiss).map(({ guess }) => guess);
  return sceneOf(
    drawing,
    (v) => {
      const symbol = symbolNamed.get(labels[v]);
      const turn = turns.find(({ guess }) => guess === symbol);
      const standsFor = { symbol, word: undefined };
      if (!turn) return standsFor;
      return isMiss(turn)
        ? { ...standsFor, role: 'chosen', badge: `${misses.indexOf(turn.guess) + 1}`, description: 'a miss' }
        : { ...standsFor, role: 'hit', badge: 'hit', description: 'a hit' };
    },
    (edge) => {
      const ends = edge.map((v) => labels[v]);
      const names = JOINERS.flatMap((joiner) => [ends.join(joiner), ends.toReversed().join(joiner)]);
      const name = names.find((each) => symbolNamed.has(each) && !labels.includes(each));
      const symbol = name === undefined ? undefined : symbolNamed.get(name);
      const turn = turns.find(({ guess }) => guess === symbol);
      return { symbol, role: turn && (isMiss(turn) ? 'dominating' : 'selected') };
    },
  );
}
