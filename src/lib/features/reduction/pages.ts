import type { Component } from 'svelte';
import type { Stages } from './stages.svelte';

type View<State> = Component<{ stages: State }>;

/** What a reduction's feature gives the stage pages. */
export interface ReductionPages<State extends Stages = Stages> {
  /** The key of this reduction's work in the browser's storage. */
  readonly savedAs: string;
  readonly makeState: () => State;
  /** The first stage's tab. */
  readonly editorTab: { readonly name: string; readonly purpose: string };
  readonly views: readonly [
    editor: View<State>,
    encode: View<State>,
    mirror: View<State>,
    proof: View<State>,
  ];
  /** Stands in for the later stages until the instance is ready. */
  readonly NotReady: Component<{ stages: State; stage: number }>;
}

/** Checks that the views fit the state, and then forgets its type, so that all reductions fit in one list. */
export const reductionPages = <State extends Stages>(pages: ReductionPages<State>) =>
  pages as unknown as ReductionPages;
