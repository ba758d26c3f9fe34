import * as v from 'valibot';
import { catalogued } from '$lib/core/graph/catalogue';
import type { Drawing } from '$lib/core/graph/drawing';
import { isRegular } from '$lib/core/graph/regularity';
import { SavedDrawing, saveDrawing } from '$lib/core/graph/saved-drawing';
import type { Encoding } from '$lib/core/reductions/dominating-set/encoding';
import { field, optional, saved } from '$lib/kit/saving/saved';
import { tabbed } from '$lib/kit/saving/tabbed';
import { Comparison } from './comparison.svelte';
import { Counting } from './counting.svelte';
import { RuleTest } from './rule/rule-test.svelte';

/** The page's three tabs. The first two are about one graph, and the third is about all the small ones. */
export class Encodings {
  tab = $state<'count' | 'compare' | 'rule'>('count');
  #drawing = $state.raw(catalogued('Petersen'));
  readonly isCubic = $derived(isRegular(this.#drawing.graph, 3));

  readonly counting = new Counting(() => this.#drawing.graph);
  readonly comparison = new Comparison(() => this.#drawing);
  readonly ruleTest = new RuleTest(() => this.#drawing);

  readonly saved = tabbed(
    saved(
      this,
      {
        tab: v.picklist(['count', 'compare', 'rule']),
        drawing: optional(
          field(
            SavedDrawing,
            () => saveDrawing(this.drawing),
            (drawing) => (this.drawing = drawing),
          ),
        ),
        counting: optional(this.counting.saved),
        comparison: optional(this.comparison.saved, () => this.isCubic),
        ruleTest: optional(this.ruleTest.saved),
      },
      { show: { ruleTest: () => (this.tab = 'rule') } },
    ),
    { count: ['drawing', 'counting'], compare: ['drawing', 'comparison'], rule: ['drawing', 'ruleTest'] },
  );

  get drawing(): Drawing {
    return this.#drawing;
  }
  /** Moving the vertices of a graph keeps what the user chose on it. */
  set drawing(drawing: Drawing) {
    if (JSON.stringify(drawing.graph.neighbours) !== JSON.stringify(this.#drawing.graph.neighbours)) {
      this.counting.reset();
      this.comparison.compare([]);
    }
    this.#drawing = drawing;
    this.ruleTest.opened = undefined;
  }

  compareWithProper(encoding: Encoding): void {
    this.comparison.compare([undefined, encoding]);
    this.tab = 'compare';
  }
}
