/** König's edge colouring of the graph that joins each set to its elements. A colour is a position in a word. */
import type { SetFamily } from './set-family.ts';

export const EMPTY = -1;

/** Unfinished words: for each set and position, an element or `EMPTY`. */
export type DraftWords = readonly (readonly number[])[];

/** An edge that joins a set to one of its elements. */
export interface MembershipEdge {
  readonly set: number;
  readonly element: number;
}

/** An edge with no position that is free at both ends, and how room is made for it. Positions count from 0. */
export interface Swap extends MembershipEdge {
  readonly freeAtSet: number;
  readonly freeAtElement: number;
  /** The edges that exchange those two positions, in order from the element. */
  readonly path: readonly MembershipEdge[];
}

export type ColouringMove =
  | { readonly kind: 'own' }
  | { readonly kind: 'placed'; readonly set: number }
  | ({ readonly kind: 'blocked' | 'swapped' } & Swap);

/**
 * Gives each edge a position. No set or element may have more than `length` edges. The draft that `onMove` receives
 * keeps changing, so copy it to keep it.
 */
export function colourEdges(
  { elements, sets, startsWithOwn }: SetFamily,
  length: number,
  onMove?: (move: ColouringMove, draft: DraftWords) => void,
): DraftWords {
  const elementAt = sets.map(() => Array<number>(length).fill(EMPTY));
  const setAt = elements.map(() => Array<number>(length).fill(EMPTY));

  function place(set: number, element: number, position: number): void {
    elementAt[set][position] = element;
    setAt[element][position] = set;
  }

  function alternatingPath(start: number, first: number, second: number): MembershipEdge[] {
    const path: MembershipEdge[] = [];
    for (let element = start; element !== EMPTY && setAt[element][first] !== EMPTY;) {
      const set = setAt[element][first];
      path.push({ set, element });
      element = elementAt[set][second];
      if (element !== EMPTY) path.push({ set, element });
    }
    return path;
  }

  function makeRoom(set: number, element: number): void {
    const [p, q] = [elementAt[set].indexOf(EMPTY), setAt[element].indexOf(EMPTY)];
    const swap = { set, element, freeAtSet: p, freeAtElement: q, path: alternatingPath(element, p, q) };
    onMove?.({ kind: 'blocked', ...swap }, elementAt);
    swap.path.forEach(({ set, element }, i) => {
      elementAt[set][i % 2 ? q : p] = setAt[element][i % 2 ? q : p] = EMPTY;
    });
    swap.path.forEach(({ set, element }, i) => place(set, element, i % 2 ? p : q));
    place(set, element, p);
    onMove?.({ kind: 'swapped', ...swap }, elementAt);
  }

  if (startsWithOwn) {
    // This uses the first position at every set and element, so no later swap involves it.
    sets.forEach((_, set) => place(set, set, 0));
    onMove?.({ kind: 'own' }, elementAt);
  }
  sets.forEach((members, set) => {
    for (const element of members) {
      if (startsWithOwn && element === set) continue;
      const free = elementAt[set].findIndex((held, p) => held === EMPTY && setAt[element][p] === EMPTY);
      if (free >= 0) place(set, element, free);
      else makeRoom(set, element);
    }
    onMove?.({ kind: 'placed', set }, elementAt);
  });
  return elementAt;
}
