import type { PlacedGraph } from './formats/builder.ts';
import { parseGraph6 } from './formats/graph6.ts';
import { SMALL_CONNECTED_LIST } from './small-connected-list.ts';

/** Every connected graph of 2 to 8 vertices, as nauty's geng lists them. */
export function smallConnectedGraphs(): PlacedGraph[] {
  let code = '';
  return SMALL_CONNECTED_LIST.split(/(?=\d)/).map((entry) => {
    code = code.slice(0, Number(entry[0])) + entry.slice(1);
    return { graph: parseGraph6(code) };
  });
}
