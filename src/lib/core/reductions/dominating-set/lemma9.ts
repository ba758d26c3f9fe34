/** Lemma 9 as a trace: the real matching algorithm's run, cut into steps that a page can show. */
import type { Graph } from '../../graph/graph.ts';
import { FREE, perfectMatchings, type AugmentingPath } from '../../graph/matching.ts';
import { requireRegular } from '../../graph/regularity.ts';

export type Lemma9Step =
  | { readonly kind: 'graph' | 'digraph' | 'cover' | 'coloured' | 'explore' }
  | { readonly kind: 'matching' | 'removed'; readonly colour: number }
  | {
      readonly kind: 'path';
      readonly colour: number;
      readonly path: AugmentingPath;
      readonly flipped: boolean;
      /** The matching so far: each v⁺'s partner, or FREE. */
      readonly partners: readonly number[];
    }
  | { readonly kind: 'column'; readonly position: number };

export interface Lemma9Trace {
  readonly matchings: readonly (readonly number[])[];
  readonly steps: readonly Lemma9Step[];
}

function pathSteps(order: number, colour: number, paths: readonly AugmentingPath[]): Lemma9Step[] {
  let partners = Array<number>(order).fill(FREE);
  return paths.flatMap((path): Lemma9Step[] => {
    const found = { kind: 'path', colour, path, flipped: false, partners } as const;
    partners = [...partners];
    for (let i = 0; i < path.vertices.length; i += 2) partners[path.vertices[i]] = path.vertices[i + 1];
    const flipped = { ...found, flipped: true, partners };
    // A path of one edge removes nothing from the matching, so one step is enough to show it.
    return path.vertices.length > 2 ? [found, flipped] : [flipped];
  });
}

/** `graph` must be regular. With `showPaths`, every augmenting path is a step too. */
export function lemma9Trace(graph: Graph, showPaths: boolean): Lemma9Trace {
  requireRegular(graph, graph.neighbours[0]?.length ?? 3);
  const paths = graph.neighbours[0].map((): AugmentingPath[] => []);
  const matchings = perfectMatchings(graph.neighbours, (path, colour) => paths[colour].push(path));
  const steps: Lemma9Step[] = [
    { kind: 'graph' },
    { kind: 'digraph' },
    { kind: 'cover' },
    ...matchings.flatMap((_, colour): Lemma9Step[] => [
      ...(showPaths ? pathSteps(graph.labels.length, colour, paths[colour]) : []),
      { kind: 'matching', colour },
      { kind: 'removed', colour },
    ]),
    { kind: 'coloured' },
    ...Array.from({ length: matchings.length + 1 }, (_, position) => ({ kind: 'column', position }) as const),
    { kind: 'explore' },
  ];
  return { matchings, steps };
}

/** How many positions of each word have been written by this step. */
export function columnsFilled(step: Lemma9Step): number {
  if (step.kind === 'explore') return Infinity;
  return step.kind === 'column' ? step.position + 1 : 0;
}

export const isSplit = (step: Lemma9Step): boolean =>
  ['cover', 'path', 'matching', 'removed'].includes(step.kind);
