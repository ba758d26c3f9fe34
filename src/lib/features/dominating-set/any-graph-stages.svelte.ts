import type { Graph } from '$lib/core/graph/graph';
import { anyDominatingSet } from '$lib/core/reductions/dominating-set/any-graph';
import type { Editor } from '$lib/features/graph';
import { SetStages } from '$lib/features/hitting-set';

/** The later stages for a graph that is not cubic, once the user has chosen to encode it as it is. */
export class AnyGraphStages extends SetStages<Graph> {
  isChosen = $state(false);
  readonly saved = this.savedStages;

  constructor(private readonly editor: Editor) {
    super(anyDominatingSet);
  }

  get instance(): Graph {
    return this.editor.graph;
  }
  override get positions() {
    return this.editor.drawing.positions;
  }
  get edition(): number {
    return this.editor.edition;
  }
  override get isReady(): boolean {
    return this.isChosen && !this.editor.isRegular && super.isReady;
  }

  /** The choice to encode the graph as it is lasts through edits, until the graph is cubic again. */
  override instanceChanged(): void {
    if (this.editor.isRegular) this.isChosen = false;
    super.instanceChanged();
  }
}
