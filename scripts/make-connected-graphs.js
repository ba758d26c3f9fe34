// Writes the bundled connected graphs, from what `geng -c N` prints for N from 2 to 8.
import { readFileSync, writeFileSync } from 'node:fs';

const codes = readFileSync('tests/fixtures/connected-2-8.g6', 'utf8').trim().split('\n');
const entries = codes.map((code, i) => {
  const shared = [...code].findIndex((character, place) => character !== codes[i - 1]?.[place]);
  return `${shared}${code.slice(shared)}`;
});

writeFileSync(
  'src/lib/core/graph/small-connected-list.ts',
  `// Made by scripts/make-connected-graphs.js: do not edit.
/*! Graphs from geng, part of nauty, by Brendan McKay and Adolfo Piperno. */

/** For each graph, a digit says how much of its graph6 code is that of the graph before, and the rest follows. */
export const SMALL_CONNECTED_LIST: string =
  '${entries.join('').replaceAll('\\', '\\\\')}';
`,
);
