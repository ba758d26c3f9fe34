import { MAX_DRAWN_VERTICES } from '$lib/core/graph/drawing';
import type { Graph } from '$lib/core/graph/graph';
import { HOUSE } from '$lib/core/graph/non-cubic-examples';
import { InputError } from '$lib/core/input-error';
import { Editor } from '$lib/features/graph';
import { SetStages } from '$lib/features/hitting-set';
import { saved } from '$lib/kit/saving/saved';

/** The stages of a problem about sets whose instance is any graph. */
export class GraphProblemStages extends SetStages<Graph> {
  readonly editor = new Editor(HOUSE.drawing, 3, () => this.instanceChanged(), 'any');
  readonly saved = saved(this, { drawing: this.editor.saved, stages: this.savedStages });

  get instance(): Graph {
    return this.editor.graph;
  }
  override get positions() {
    return this.editor.drawing.positions;
  }
  get edition(): number {
    return this.editor.edition;
  }

  /** The number of sets is limited, because the encode stage draws a box for each. */
  protected override checkedLength(): number {
    const { elements, sets } = this.family;
    if (elements.length + sets.length <= MAX_DRAWN_VERTICES) return super.checkedLength();
    const { wording } = this.problem;
    throw new InputError(
      `The next stages draw at most ${MAX_DRAWN_VERTICES} ${wording.elements} and ${wording.sets === wording.elements ? 'words' : wording.sets} in all. The command “hangman-lab reduce” takes more.`,
    );
  }
}
