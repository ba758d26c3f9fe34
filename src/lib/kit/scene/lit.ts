import type { Scene, SceneLink, SceneVertex } from '$lib/core/figure/scene';
import type { Target } from '../ui/spotlight.svelte';

/** The vertices and links that stand for what the spotlight is on. */
export function litParts(
  { vertices, links }: Scene,
  { symbol, word, arc }: Target,
): (SceneVertex | SceneLink)[] {
  const parts = [...vertices, ...links];
  return [
    ...parts.filter((part) => symbol !== undefined && part.symbol === symbol),
    ...parts.filter((part) => word !== undefined && part.word === word),
    // An arc has a direction; an edge, whose id is the same either way, has none.
    ...(arc ? links : []).filter(({ id, ends }) => {
      const sought = id.startsWith('e') ? arc?.toSorted((a, b) => a - b) : arc;
      return ends.join() === sought?.join();
    }),
  ];
}
