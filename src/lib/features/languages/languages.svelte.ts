import * as v from 'valibot';
import type { DominatingSetStages } from '$lib/features/dominating-set';
import { optional, saved } from '$lib/kit/saving/saved';
import { tabbed } from '$lib/kit/saving/tabbed';
import { GraphAsLanguage, type Rewriting } from './graph-as-language.svelte';
import { MembershipReduction } from './membership.svelte';
import { Projector } from './projector.svelte';

const Tab = v.picklist(['project', 'carryover', 'membership']);

/** The three parts of Section 5. */
export class Languages {
  tab = $state<v.InferOutput<typeof Tab>>('project');
  readonly projector = new Projector();
  readonly membership = new MembershipReduction();
  readonly graphAsLanguage = new GraphAsLanguage(() => this.edited);

  /** `edited` is the graph on the Reduction pages. */
  constructor(private readonly edited: DominatingSetStages) {}

  project({ request }: Rewriting): void {
    if (!request) return;
    this.projector.notation = request.notation;
    this.projector.open(request);
    this.tab = 'project';
  }

  /** `{ tab }` alone opens that tab on the user's own work. */
  readonly saved = tabbed(
    saved(
      this,
      {
        tab: Tab,
        projector: optional(this.projector.saved),
        carryover: {
          ...this.graphAsLanguage.saved,
          save: () => (this.tab === 'carryover' ? this.graphAsLanguage.saved.save() : undefined),
        },
        membership: optional(this.membership.saved),
      },
      { show: { projector: () => (this.tab = 'project'), membership: () => (this.tab = 'membership') } },
    ),
    { project: ['projector'], carryover: ['carryover'], membership: ['membership'] },
  );
}
