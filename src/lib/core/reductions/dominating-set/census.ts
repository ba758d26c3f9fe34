/** Questions about all the 6ⁿ encodings of a cubic graph at once. */
import { least, rollups, sort, sum } from 'd3-array';
import { csvFormat } from 'd3-dsv';
import type { Watch } from '../../bounds.ts';
import { Clock } from '../../clock.ts';
import { dominate } from '../../graph/domination.ts';
import type { Graph } from '../../graph/graph.ts';
import { FREE } from '../../graph/matching.ts';
import { solve } from '../../hangman/solver.ts';
import { seededRandom } from '../../random.ts';
import { encodedDictionary, randomEncoding, type Encoding } from './encoding.ts';
import { endingsOf, ordersOf, smallestDominatingSets } from './endings.ts';

export const countEncodings = (graph: Graph): bigint => 6n ** BigInt(graph.labels.length);

/**
 * A proper encoding is a red perfect matching of the double cover, and a green and blue colouring of the even
 * cycles that remain, two ways each. So the count is the sum of 2^cycles over perfect matchings.
 * If time runs out, the count is a lower bound.
 */
export function countProperEncodings(graph: Graph, timeLimit = Infinity): { count: bigint; exact: boolean } {
  const { neighbours } = graph;
  const deadline = performance.now() + timeLimit * 1000;
  const rightOf = neighbours.map(() => FREE);
  const leftOf = neighbours.map(() => FREE);
  let count = 0n;

  function cyclesLeft(): number {
    const unseen = new Set(neighbours.keys());
    let cycles = 0;
    for (const start of unseen) {
      cycles++;
      for (let u = start, v = FREE; unseen.delete(u);) {
        v = neighbours[u].find((next) => next !== v && next !== rightOf[u]) as number;
        u = neighbours[v].find((next) => next !== u && next !== leftOf[v]) as number;
      }
    }
    return cycles;
  }

  /** Finds the unmatched vertex, on either side, with the fewest possible partners, and returns its possible edges. */
  function fewestChoices(): [number, number][] | undefined {
    const options: [number, number][][] = [];
    neighbours.forEach((list, w) => {
      if (rightOf[w] === FREE) options.push(list.filter((v) => leftOf[v] === FREE).map((v) => [w, v]));
      if (leftOf[w] === FREE) options.push(list.filter((u) => rightOf[u] === FREE).map((u) => [u, w]));
    });
    return least(options, (choices) => choices.length);
  }

  function extend(): boolean {
    const choices = fewestChoices();
    if (!choices) count += 2n ** BigInt(cyclesLeft());
    for (const [u, v] of choices ?? []) {
      [rightOf[u], leftOf[v]] = [v, u];
      if (performance.now() > deadline || !extend()) return false;
      rightOf[u] = leftOf[v] = FREE;
    }
    return true;
  }

  const exact = extend();
  return { count, exact };
}

/** The examined encodings that share one value W and one number of clashes. */
export interface EncodingRow {
  readonly misses: number;
  readonly clashes: number;
  readonly count: number;
  /** The first few such encodings. */
  readonly examples: readonly Encoding[];
}

export interface EncodingTable {
  /** The rows, sorted by value and then by clashes. */
  readonly rows: readonly EncodingRow[];
  readonly examined: number;
  /** False only when every encoding has been counted. */
  readonly sampled: boolean;
}

export interface Census extends Omit<EncodingTable, 'rows'> {
  /** How many of the encodings looked at have each value W. */
  readonly byValue: Readonly<Record<number, number>>;
}

export interface Sampling {
  /** Examine a random sample of this size, even if all the encodings could be solved. */
  readonly sample?: number;
  readonly seed?: number;
}

const MOST_EXHAUSTED = 50_000n;
export const SAMPLE_SIZE = 2000;
export const SAMPLE_SEED = 1;
/** Past this many vertices, listing every smallest dominating set costs more than it saves. */
const MOST_FOR_ALL_SETS = 20;
const EXAMPLES_IN_A_ROW = 4;
const MS_BETWEEN_REPORTS = 100;

/** Reordering the columns leaves W alone, so the first word's order is fixed and each encoding stands for six. */
function* encodingsUpToColumns({ neighbours }: Graph): Generator<Encoding> {
  const orders = neighbours.map(ordersOf);
  for (let code = 0; code < 6 ** neighbours.length; code += 6) {
    yield orders.map((six, v) => six[Math.floor(code / 6 ** v) % 6]);
  }
}

function* sampledEncodings(
  graph: Graph,
  { sample = SAMPLE_SIZE, seed = SAMPLE_SEED }: Sampling,
): Generator<Encoding> {
  const random = seededRandom(seed);
  for (let i = 0; i < sample; i++) yield randomEncoding(graph, random);
}

/**
 * Returns a function that gives an encoding's W, or undefined once time is up. Most encodings have a safe ending (see
 * endings.ts) and need no game search.
 */
function valueFinder(graph: Graph, clock: Clock): (encoding: Encoding) => number | undefined {
  const { set, exact } = dominate(graph, { timeLimit: clock.secondsLeft });
  const orders = graph.neighbours.map(ordersOf);
  const sets =
    orders.length > MOST_FOR_ALL_SETS ? [set] : smallestDominatingSets(graph, set.length, new Clock());
  const endings = exact ? endingsOf(graph, sets) : [];
  return (encoding) => {
    if (clock.secondsLeft === 0) return undefined;
    const choices = encoding.map(([x, y], v) =>
      orders[v].findIndex((order) => order[0] === x && order[1] === y),
    );
    if (endings.some((ending) => ending.isSafe(choices))) return set.length - 1;
    const value = solve(encodedDictionary(graph, encoding), { timeLimit: clock.secondsLeft });
    return value.exact ? value.lower : undefined;
  };
}

/** Counts the clashes. Outside the first position a letter occurs only three times, so it clashes at most once. */
function countClashes(encoding: Encoding): number {
  const times = new Uint8Array(3 * encoding.length);
  return sum(encoding, (letters) => letters.filter((letter, p) => ++times[3 * letter + p] === 2).length);
}

/** W and the clashes of every encoding, or of a uniform sample when there are too many. */
export function tabulateEncodings(
  graph: Graph,
  options: Sampling & Watch<EncodingTable> = {},
): EncodingTable {
  const { timeLimit = Infinity, onProgress } = options;
  const sampled = options.sample !== undefined || countEncodings(graph) > MOST_EXHAUSTED;
  const weight = sampled ? 1 : 6;
  // Only a sample may stop early: part of an ordered enumeration would be biased.
  const clock = new Clock(sampled ? timeLimit : Infinity);
  const rows = new Map<string, EncodingRow>();
  let reportedAt = -Infinity;
  function report(): EncodingTable {
    const table = {
      rows: sort(rows.values(), (a, b) => a.misses - b.misses || a.clashes - b.clashes),
      examined: sum(rows.values(), ({ count }) => count),
      sampled,
    };
    if (sampled) onProgress?.(table);
    reportedAt = performance.now();
    return table;
  }

  clock.enforce(() => {
    const valueOf = valueFinder(graph, clock);
    for (const encoding of sampled ? sampledEncodings(graph, options) : encodingsUpToColumns(graph)) {
      const misses = valueOf(encoding);
      if (misses === undefined) break;
      const clashes = countClashes(encoding);
      const key = `${misses} ${clashes}`;
      const { count = 0, examples = [] } = rows.get(key) ?? {};
      rows.set(key, {
        misses,
        clashes,
        count: count + weight,
        examples: [...examples, encoding].slice(0, EXAMPLES_IN_A_ROW),
      });
      if (performance.now() - reportedAt > MS_BETWEEN_REPORTS) report();
    }
  });
  return report();
}

/** A table's rows gathered by W, with the examples that have the fewest clashes first. */
export const rowsByValue = ({ rows }: EncodingTable) =>
  rollups(
    rows,
    (same) => ({
      misses: same[0].misses,
      count: sum(same, ({ count }) => count),
      examples: same.flatMap(({ examples }) => examples),
    }),
    ({ misses }) => misses,
  ).map(([, row]) => row);

export const formatEncodingsCsv = ({ rows, sampled }: EncodingTable): string =>
  `${csvFormat(
    rows.map(({ misses, clashes, count }) => ({ misses, clashes, count, exact: !sampled })),
    ['misses', 'clashes', 'count', 'exact'],
  )}\n`;

function censusOf(table: EncodingTable): Census {
  const byValue = Object.fromEntries(rowsByValue(table).map(({ misses, count }) => [misses, count]));
  return { byValue, examined: table.examined, sampled: table.sampled };
}

/** Counts the encodings with each value W, whatever their clashes. */
export const encodingCensus = (graph: Graph, { timeLimit, onProgress }: Watch<Census> = {}): Census =>
  censusOf(tabulateEncodings(graph, { timeLimit, onProgress: (table) => onProgress?.(censusOf(table)) }));
