import { MAX_DRAWN_VERTICES } from '$lib/core/graph/drawing';
import type { Graph } from '$lib/core/graph/graph';
import { HOUSE } from '$lib/core/graph/non-cubic-examples';
import { InputError } from '$lib/core/input-error';
import { vertexCover } from '$lib/core/reductions/vertex-cover/reduction';
import { Editor } from '$lib/features/graph';
import { SetStages } from '$lib/features/hitting-set';
import { saved } from '$lib/kit/saving/saved';
import { vertexCoverTasks } from './tasks';

export class VertexCoverStages extends SetStages<Graph> {
  readonly editor = new Editor(HOUSE.drawing, 3, () => this.instanceChanged(), 'any');
  readonly saved = saved(this, { drawing: this.editor.saved, stages: this.savedStages });

  constructor() {
    super(vertexCover, vertexCoverTasks.solve);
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

  /** The number of edges is limited, because the encode stage draws a box for each. */
  protected override checkedLength(): number {
    const { elements, sets } = this.family;
    if (elements.length + sets.length <= MAX_DRAWN_VERTICES) return super.checkedLength();
    throw new InputError(
      `The next stages draw at most ${MAX_DRAWN_VERTICES} vertices and edges in all. The command “hangman-lab reduce” takes more.`,
    );
  }
}
