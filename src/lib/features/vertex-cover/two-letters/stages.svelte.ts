import type { Graph } from '$lib/core/graph/graph';
import { HOUSE } from '$lib/core/graph/non-cubic-examples';
import {
  MOST_EDGES_AT_A_VERTEX,
  twoLetterProblem,
} from '$lib/core/reductions/vertex-cover/two-letters/encoding';
import { twoLetterCover } from '$lib/core/reductions/vertex-cover/two-letters/reduction';
import { trailsOf } from '$lib/core/reductions/vertex-cover/two-letters/trails';
import { Index } from '$lib/core/saved/parts';
import { Editor } from '$lib/features/graph';
import { solveTask, Stages } from '$lib/features/reduction';
import { field, optional, saved } from '$lib/kit/saving/saved';
import { Steps } from '$lib/kit/timeline/steps.svelte';

export class TwoLetterStages extends Stages<Graph> {
  readonly editor = new Editor(
    HOUSE.drawing,
    MOST_EDGES_AT_A_VERTEX,
    () => this.instanceChanged(),
    'at most',
  );
  readonly refusal = $derived(twoLetterProblem(this.editor.graph));

  readonly trails = $derived(trailsOf(this.editor.graph));
  /** The steps show the graph, then each trail, then the words of one copy, and last the words of both. */
  readonly walk = new Steps(() => this.trails.length + 2);

  readonly saved = saved(this, {
    drawing: this.editor.saved,
    stages: optional(
      saved(this, {
        d: this.savedD,
        step: field(
          Index,
          () => this.walk.save(),
          (step) => (this.walk.step = step),
        ),
        match: this.match.saved,
        proof: this.proof.saved,
      }),
      () => this.isReady,
    ),
  });

  constructor() {
    super(twoLetterCover, solveTask(twoLetterCover));
  }

  get instance(): Graph {
    return this.editor.graph;
  }
  override get positions() {
    return this.editor.drawing.positions;
  }
  get isReady(): boolean {
    return this.refusal === undefined;
  }

  /** In this reduction two words may share a letter in one position, so that is not marked as a fault. */
  override get tableLook() {
    return { clashes: [], isUncoloured: true };
  }

  override instanceChanged(): void {
    this.walk.step = 0;
    super.instanceChanged();
  }
}
