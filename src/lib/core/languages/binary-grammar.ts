/** A grammar as a graph of choices and pairs, with the word lengths that each node derives. */
import { MAX_WORD_LENGTH } from '../limits.ts';
import type { Grammar, Pattern } from './grammar.ts';

export type Node =
  | { readonly kind: 'symbols'; readonly labels: readonly string[] }
  | { readonly kind: 'choice'; readonly parts: readonly number[] }
  | { readonly kind: 'pair'; readonly parts: readonly [number, number] }
  | { readonly kind: 'empty' };

/** This value stands for every length above the longest allowed word. */
export const LONGER = MAX_WORD_LENGTH + 1;

/** Converts a grammar to nodes. Node 0 is the start symbol. */
export function binaryGrammar(grammar: Grammar): Node[] {
  const nodes: Node[] = grammar.map(() => ({ kind: 'empty' }));
  const add = (node: Node) => nodes.push(node) - 1;
  const empty = add({ kind: 'empty' });
  const pair = (left: number, right: number) =>
    left === empty ? right : right === empty ? left : add({ kind: 'pair', parts: [left, right] });

  function power(node: number, count: number): number {
    if (count === 0) return empty;
    const half = power(node, count >> 1);
    return pair(count % 2 ? node : empty, pair(half, half));
  }

  function star(node: number): number {
    const parts = [empty];
    const loop = add({ kind: 'choice', parts });
    parts.push(pair(node, loop));
    return loop;
  }

  function nodeOf(pattern: Pattern): number {
    switch (pattern.kind) {
      case 'symbols':
        return add(pattern);
      case 'rule':
        return pattern.rule;
      case 'choice':
        return add({ kind: 'choice', parts: pattern.parts.map(nodeOf) });
      case 'sequence':
        return pattern.parts.map(nodeOf).reduceRight((rest, first) => pair(first, rest), empty);
      case 'repeat': {
        const part = nodeOf(pattern.part);
        const spare = pattern.most - pattern.least;
        const rest =
          spare < LONGER ? power(add({ kind: 'choice', parts: [empty, part] }), spare) : star(part);
        return pair(power(part, Math.min(pattern.least, LONGER)), rest);
      }
    }
  }

  grammar.forEach((pattern, rule) => (nodes[rule] = { kind: 'choice', parts: [nodeOf(pattern)] }));
  return nodes;
}

/**
 * Computes the word lengths that each node derives. They are a least fixed point, so cycles in the grammar do no
 * harm.
 */
export function derivedLengths(nodes: readonly Node[], spend: (steps: number) => void): Set<number>[] {
  const parents = nodes.map((): number[] => []);
  nodes.forEach((node, parent) => 'parts' in node && node.parts.forEach((n) => parents[n].push(parent)));

  const lengths = nodes.map(() => new Set<number>());
  const masks = nodes.map(() => 0n);
  const [newNodes, newLengths]: number[][] = [[], []];
  function learn(node: number, mask: bigint): void {
    const capped = BigInt.asUintN(LONGER, mask);
    let fresh = (capped === mask ? mask : capped | (1n << BigInt(LONGER))) & ~masks[node];
    masks[node] |= fresh;
    while (fresh > 0n) {
      const length = fresh.toString(2).length - 1;
      fresh = BigInt.asUintN(length, fresh);
      // Count the steps before storing the length, so that the limit on steps also limits memory.
      spend(parents[node].length);
      lengths[node].add(length);
      newNodes.push(node);
      newLengths.push(length);
    }
  }

  nodes.forEach((node, n) => {
    if (node.kind === 'empty') learn(n, 1n);
    if (node.kind === 'symbols' && node.labels.length > 0) learn(n, 2n);
  });
  for (let child = newNodes.pop(); child !== undefined; child = newNodes.pop()) {
    const length = newLengths.pop() as number;
    for (const parent of parents[child]) {
      const node = nodes[parent];
      const beside = node.kind === 'pair' ? masks[node.parts[node.parts[0] === child ? 1 : 0]] : 1n;
      learn(parent, beside << BigInt(length));
    }
  }
  return lengths;
}
