import * as v from 'valibot';
import {
  NEIGHBOUR_ORDERS,
  VERTEX_PLACES,
  wordsByRule,
  type Rule,
} from '$lib/core/reductions/dominating-set/rules';
import { Index, wholeNumber } from '$lib/core/saved/parts';
import { Query } from '$lib/kit/query/query.svelte';
import { saved } from '$lib/kit/saving/saved';
import { encodingsTasks } from './tasks';
import { TwoGames } from './two-games.svelte';

export const MAX_SEED = 1e9;

/** The student's rule on all the bundled graphs, and one of its failures beside Lemma 9's words. */
export class RuleTest {
  order = $state<Rule['order']>('sorted');
  vertex = $state<Required<Rule>['vertex']>('first');
  seed = $state(1);
  /** The size, in vertices, of the graphs whose first failure is shown. */
  opened = $state<number>();

  readonly rule: Rule = $derived({ order: this.order, vertex: this.vertex, seed: this.seed });
  readonly sweep = new Query(encodingsTasks.sweep, () => this.rule);
  readonly failure = $derived(
    this.sweep.result?.sizes.find(({ vertices }) => vertices === this.opened)?.first,
  );

  readonly games = new TwoGames(() => {
    if (!this.failure) return undefined;
    const { graph, words } = this.failure;
    return { graph, wordings: [wordsByRule(graph, { order: 'matchings' }), words] };
  });

  readonly saved = saved(this, {
    order: v.picklist(NEIGHBOUR_ORDERS),
    vertex: v.picklist(VERTEX_PLACES),
    seed: wholeNumber(0, MAX_SEED),
    opened: v.optional(Index),
    games: this.games.saved,
  });

  open(vertices: number): void {
    this.opened = vertices;
    this.games.restart('crack');
  }
}
