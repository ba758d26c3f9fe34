import * as v from 'valibot';
import { catalogued } from '$lib/core/graph/catalogue';
import type { Drawing } from '$lib/core/graph/drawing';
import type { Graph } from '$lib/core/graph/graph';
import { seededRandom, type Random } from '$lib/core/random';
import {
  encodedDictionary,
  isEncodingOf,
  properEncoding,
  swapNeighbours,
  type Encoding,
} from '$lib/core/reductions/dominating-set/encoding';
import type { EncodingExample } from '$lib/core/reductions/dominating-set/examples';
import { dominatingSet } from '$lib/core/reductions/dominating-set/reduction';
import { requireFit } from '$lib/core/saved/file';
import { Index } from '$lib/core/saved/parts';
import { Editor, graphTasks } from '$lib/features/graph';
import { Stages } from '$lib/features/reduction';
import { otherPageState, storeOtherPageState } from '$lib/kit/saving/page-state.svelte';
import { field, optional, saved } from '$lib/kit/saving/saved';
import { AnyGraphStages } from './any-graph-stages.svelte';
import { Construction } from './construction.svelte';

/** The stages of the paper's reduction: a graph, Lemma 9's construction on it, and the encoding in use. */
export class DominatingSetStages extends Stages<Graph> {
  readonly editor: Editor;
  /** Takes over the later stages for a graph that is not cubic, if the user so chooses. */
  readonly asItIs: AnyGraphStages;
  readonly saved;
  readonly gamma = this.solution;
  readonly construction = new Construction(() => this.graph);

  /** The user's own encoding, in place of Lemma 9's. */
  #chosenEncoding = $state.raw<Encoding>();
  readonly encoding = $derived(this.#chosenEncoding ?? properEncoding(this.graph));
  readonly #random = seededRandom(1);

  /** Lemma 9's encoding is saved too, so that saved turns still fit if a later release finds other matchings. */
  readonly #savedEncoding = field(
    v.array(v.array(Index)),
    () => this.encoding,
    (encoding) => {
      requireFit(this.isReady && isEncodingOf(this.graph, encoding), 'the encoding');
      if (`${encoding}` !== `${this.encoding}`) this.chooseEncoding(encoding);
    },
  );

  constructor(drawing = catalogued('Petersen')) {
    super(dominatingSet, graphTasks.dominate);
    this.editor = new Editor(drawing, 3, () => {
      this.#chosenEncoding = undefined;
      this.construction.step = 0;
      this.instanceChanged();
      this.asItIs.instanceChanged();
    });
    this.asItIs = new AnyGraphStages(this.editor);
    this.saved = saved(
      this,
      {
        drawing: this.editor.saved,
        stages: optional(
          saved(this, {
            encoding: this.#savedEncoding,
            d: this.savedD,
            construction: this.construction.saved,
            match: this.match.saved,
            proof: this.proof.saved,
          }),
          () => this.isReady,
        ),
        asItIs: this.asItIs.saved,
      },
      {
        before: ({ asItIs }) => (this.asItIs.isChosen = asItIs !== undefined),
        describe: () => !this.usesLemma9 && 'an encoding of your own',
      },
    );
  }

  get drawing(): Drawing {
    return this.editor.drawing;
  }
  get graph(): Graph {
    return this.editor.graph;
  }
  get instance(): Graph {
    return this.graph;
  }
  override get positions() {
    return this.drawing.positions;
  }
  get isReady(): boolean {
    return this.editor.isRegular;
  }
  get usesLemma9(): boolean {
    return this.#chosenEncoding === undefined;
  }

  protected override encode() {
    return encodedDictionary(this.graph, this.encoding);
  }

  /** Passing undefined restores Lemma 9's encoding. */
  chooseEncoding(encoding: Encoding | undefined): void {
    this.wordsChanged();
    this.#chosenEncoding = encoding;
  }

  /** Draws at random until the encoding changes. Repeats are likely on K4, which has only 24 proper encodings. */
  drawEncoding(draw: (graph: Graph, random: Random) => Encoding): void {
    let drawn = this.encoding;
    while (`${drawn}` === `${this.encoding}`) drawn = draw(this.graph, this.#random);
    this.chooseEncoding(drawn);
  }

  /** Swaps two neighbours in a vertex's word. The last position wraps round to that of the first neighbour. */
  swapWithNext(vertex: number, position: number): void {
    this.chooseEncoding(swapNeighbours(this.encoding, vertex, position - 1, position % 3));
  }

  openExample({ name, drawing, encoding }: EncodingExample): void {
    this.editor.load(drawing, `Opened the graph of “${name}”.`);
    this.chooseEncoding(encoding);
    this.construction.step = this.construction.last;
  }
}

export const SAVED_AS = 'reduction';

/** The stage pages' state as the user left it, for other pages that follow the same graph. */
export const editedStages = () => otherPageState(SAVED_AS, () => new DominatingSetStages());

/** Stores the stage pages' state. Call this after changing it from another page. */
export const storeEditedStages = () => storeOtherPageState(SAVED_AS, editedStages());
