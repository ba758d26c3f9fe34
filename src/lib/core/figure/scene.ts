/**
 * A scene says what a picture of a graph shows, but not how it is drawn. The canvas and the exported figures draw the
 * same scene.
 */
import type { Point } from './geometry.ts';

export type VertexRole =
  /** In the dominating set: a missed guess. */
  | 'chosen'
  | 'dominated'
  /** The guess that was a hit. */
  | 'hit'
  /** Its word is the secret, or could still be. */
  | 'survivor'
  | 'selected'
  /** At the far end of an edge from a selected vertex. */
  | 'reached'
  | 'faulty'
  /** v⁻ while it lies hidden under v⁺. */
  | 'twin';

export type LinkRole = 'dominating' | 'faded' | 'selected' | 'path' | 'faulty';

/** The symbol or word that a vertex or link stands for, so that pointing at one highlights the other. */
export interface StandsFor {
  readonly symbol?: number;
  readonly word?: number;
}

export interface SceneVertex extends Point, StandsFor {
  /** A generated id. It is never the label, which a user can set to anything. */
  readonly id: string;
  readonly vertex: number;
  readonly label: string;
  /** Marks the two copies of a vertex in the double cover. */
  readonly sign?: '+' | '−';
  readonly role?: VertexRole;
  /** A short mark beside the vertex. */
  readonly badge?: string;
  /** Its state in words, for screen readers. */
  readonly description?: string;
}

/** The vertices that a link joins. */
export type Ends = readonly [number, number];

export interface SceneLink extends StandsFor {
  readonly id: string;
  readonly source: string;
  readonly target: string;
  readonly ends: Ends;
  /** An arc has a head, and bends so that it clears its opposite. */
  readonly arc?: boolean;
  /** The matching that it belongs to, from 0. */
  readonly colour?: number;
  readonly role?: LinkRole;
}

export interface Scene {
  readonly vertices: readonly SceneVertex[];
  readonly links: readonly SceneLink[];
}

/** Lemma 9's colours, for positions 2, 3, 4 and, in Wordle, 5. */
export const COLOUR_NAMES = ['red', 'green', 'blue', 'brown'] as const;

/** Each colour's dashes and gaps, in line widths, so that the matchings can be told apart without colour. */
export const COLOUR_DASHES: readonly (readonly number[])[] = [[], [3, 1.5], [1, 1], [4, 1, 1, 1]];

export const vertexId = (v: number): string => `v${v}`;

/** The vertices that stand for a symbol, with their links and the vertices at the far ends. */
export function neighbourhoodOf({ vertices, links }: Scene, symbol: number): Scene {
  const centre = new Set(vertices.filter((vertex) => vertex.symbol === symbol).map(({ id }) => id));
  const spokes = links.filter(({ source, target }) => centre.has(source) || centre.has(target));
  const near = new Set([...centre, ...spokes.flatMap(({ source, target }) => [source, target])]);
  return { vertices: vertices.filter(({ id }) => near.has(id)), links: spokes };
}
