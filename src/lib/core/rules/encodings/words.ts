/** Calls an encoding rule on one graph, and checks what it returns. */
import type { PlacedGraph } from '../../graph/formats/builder.ts';
import type { Graph } from '../../graph/graph.ts';
import { compareLabels } from '../../label-order.ts';
import { MAX_WORD_LENGTH } from '../../limits.ts';
import { counted } from '../../prose.ts';
import { excerpt } from '../../text/lines.ts';
import type { Dictionary } from '../../words/dictionary.ts';
import { ruleGraph } from '../rule-graph.ts';
import { RuleError, type EncodingRule } from '../rule.ts';
import { describeGraph } from './graph-names.ts';

export interface Encoded {
  /** If every symbol is a vertex, then vertex v is symbol v. */
  readonly words: Dictionary;
  /** A word that the rule gave more than once. The game counts it once. */
  readonly repeated?: string;
}

function describeValue(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (typeof value === 'string') return `the text “${excerpt(value)}”`;
  if (typeof value === 'number')
    return Number.isNaN(value) ? 'NaN, which is not a number' : `the number ${value}`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'an array';
  return value !== null && typeof value === 'object' ? 'an object' : String(value);
}

const written = (word: readonly string[]) =>
  excerpt(word.join(word.every((symbol) => [...symbol].length === 1) ? '' : ' '));

function symbolsOf(word: unknown, index: number): string[] {
  const fault = (what: string) => new RuleError(`Word ${index + 1} from encode ${what}`);
  if (typeof word !== 'string' && !Array.isArray(word)) {
    throw fault(`is ${describeValue(word)}. A word must be an array of symbols, or a string.`);
  }
  const symbols: unknown[] = [...word];
  if (symbols.length === 0) throw fault('is empty. A word needs at least one symbol.');
  if (symbols.length > MAX_WORD_LENGTH) {
    throw fault(`has ${counted(symbols.length, 'symbol')}, and the limit is ${MAX_WORD_LENGTH}.`);
  }
  return symbols.map((symbol, place) => {
    if (typeof symbol === 'string' && symbol !== '') return symbol;
    if (Number.isFinite(symbol)) return `${symbol}`;
    const cure = Array.isArray(symbol)
      ? "Write ...list to put in a list's items, or list.join('') to make one symbol of them."
      : 'A symbol must be a number, or a string that is not empty.';
    throw fault(`has ${describeValue(symbol)} in place ${place + 1}. ${cure}`);
  });
}

function spellingsIn(result: unknown): string[][] {
  if (!Array.isArray(result)) {
    throw new RuleError(`encode must return an array of words, but it returned ${describeValue(result)}.`);
  }
  if (result.length === 0) throw new RuleError('encode returned no words, and a game needs at least one.');
  const spellings = Array.from(result, symbolsOf);
  const [first] = spellings;
  const other = spellings.find((word) => word.length !== first.length);
  if (other) {
    throw new RuleError(
      `All the words must have one length, but “${written(first)}” has ${counted(first.length, 'symbol')} ` +
        `and “${written(other)}” has ${other.length}. arrange(words) pads them to one length.`,
    );
  }
  return spellings;
}

function dictionaryOn({ labels }: Graph, spellings: readonly string[][]): Encoded {
  const used = new Set<string>();
  for (const spelling of spellings) for (const label of spelling) used.add(label);
  const areVertices = labels.filter((label) => used.has(label)).length === used.size;
  const symbols = areVertices ? labels : [...used].sort(compareLabels);
  const indexOf = new Map(symbols.map((label, symbol) => [label, symbol]));
  const words = new Map<string, number[]>();
  let repeated: string | undefined;
  for (const spelling of spellings) {
    const word = spelling.map((label) => indexOf.get(label) as number);
    const key = word.join();
    if (words.has(key)) repeated ??= written(spelling);
    else words.set(key, word);
  }
  return { words: { symbols, words: [...words.values()] }, repeated };
}

function namingGraph<T>(graph: Graph, call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw error instanceof RuleError ? error.on(describeGraph(graph)) : error;
  }
}

/** The rule's words for one graph. A fault is thrown as a RuleError that names the graph. */
export const wordsOf = (rule: EncodingRule, { graph, positions }: PlacedGraph): Encoded =>
  namingGraph(graph, () => dictionaryOn(graph, spellingsIn(rule.encode(ruleGraph(graph, positions)))));

/** The W that the rule claims for one graph, or undefined if the rule has no claim. */
export function claimOf(rule: EncodingRule, { graph, positions }: PlacedGraph): number | undefined {
  if (!rule.claim) return undefined;
  return namingGraph(graph, () => {
    const claimed: unknown = rule.claim?.(ruleGraph(graph, positions));
    if (typeof claimed === 'number' && Number.isFinite(claimed)) return claimed;
    throw new RuleError(`claim must return a number of misses, but it returned ${describeValue(claimed)}.`);
  });
}
