import * as v from 'valibot';
import type { Graph } from '$lib/core/graph/graph';
import { rowsByValue } from '$lib/core/reductions/dominating-set/census';
import { properEncoding } from '$lib/core/reductions/dominating-set/encoding';
import { Index } from '$lib/core/saved/parts';
import { graphTasks } from '$lib/features/graph';
import { Query } from '$lib/kit/query/query.svelte';
import { saved } from '$lib/kit/saving/saved';
import { encodingsTasks } from './tasks';

/** All the encodings of a cubic graph, and the one of them that is on show. */
export class Counting {
  /** The value of W whose encodings are shown, or 'breaking' to search for an encoding that breaks the proof. */
  picked = $state<number | 'breaking'>();
  example = $state(0);

  readonly gamma = new Query(graphTasks.dominate, () => this.graph());
  readonly proper = new Query(encodingsTasks.countProper, () => this.graph());
  readonly table = new Query(encodingsTasks.tabulate, () => this.graph());
  readonly breaking = new Query(encodingsTasks.findBreaking, () =>
    this.picked === 'breaking' ? this.graph() : undefined,
  );

  readonly bars = $derived(this.table.soFar ? rowsByValue(this.table.soFar) : []);
  readonly bar = $derived(this.bars.find(({ misses }) => misses === this.picked));
  readonly found = $derived(this.breaking.soFar?.outcome === 'found' ? this.breaking.soFar : undefined);
  /** The encoding that is shown. It is Lemma 9's until another is picked or found. */
  readonly encoding = $derived.by(
    () =>
      this.found?.encoding ??
      this.bar?.examples[this.example % this.bar.examples.length] ??
      properEncoding(this.graph()),
  );

  readonly saved = saved(this, {
    picked: v.optional(v.union([Index, v.literal('breaking')])),
    example: Index,
  });

  constructor(private readonly graph: () => Graph) {}

  pick(picked: Counting['picked']): void {
    this.picked = picked;
    this.example = 0;
  }

  reset(): void {
    this.pick(undefined);
  }
}
