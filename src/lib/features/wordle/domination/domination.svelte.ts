import * as v from 'valibot';
import { Index } from '$lib/core/saved/parts';
import { requireFit } from '$lib/core/saved/file';
import { catalogued } from '$lib/core/graph/catalogue';
import { isEncodingOf, properEncoding, type Encoding } from '$lib/core/reductions/dominating-set/encoding';
import {
  dominatingGuess,
  dominationDictionary,
  doublingsToHardness,
  WORDLE_DEGREE,
} from '$lib/core/reductions/wordle-domination/encoding';
import { wordleDomination } from '$lib/core/reductions/wordle-domination/reduction';
import { Editor, graphTasks } from '$lib/features/graph';
import { Query } from '$lib/kit/query/query.svelte';
import { wordleTasks } from '../tasks';
import { Steps } from '$lib/kit/timeline/steps.svelte';
import type { Timeline } from '$lib/kit/timeline/timeline';
import { field, saved } from '$lib/kit/saving/saved';
import { WordleMatch, type WordleRules } from '../match.svelte';
import { Walkthrough } from '../walkthrough.svelte';

/** This is more doublings than any graph needs. */
export const ALL_DOUBLINGS = 64;

const STAGES = ['vertex', 'neighbourWords', 'game'] as const;
const VIEWS = ['graph', 'mirror', 'bounds'] as const;

/** Theorem 2, from a graph to a game. Read the members after `editor` only while the graph is 4-regular. */
export class DominationReduction implements WordleRules {
  readonly editor: Editor;
  readonly feasibleOnly = false;
  view = $state<(typeof VIEWS)[number]>('mirror');
  /** Whether Next plays the upper bound's strategy instead of a perfect one. */
  followsProof = $state(false);
  /** A saved order of neighbours: the turns must still fit if a later release finds other matchings. */
  #savedEncoding = $state.raw<Encoding>();

  readonly #encoding = $derived.by(() => this.#savedEncoding ?? properEncoding(this.graph, WORDLE_DEGREE));
  readonly dictionary = $derived.by(() => dominationDictionary(this.graph, this.#encoding));
  readonly gamma = new Query(graphTasks.dominate, () => (this.editor.isRegular ? this.graph : undefined));
  readonly value = new Query(wordleTasks.wordleValue, () =>
    this.editor.isRegular ? { dictionary: this.dictionary, feasibleOnly: false } : undefined,
  );

  readonly match = new WordleMatch(this, 'optimal');
  readonly walkthrough = new Walkthrough(() => STAGES, this.match);
  /**
   * Each step doubles the graph, until the gap of 4 between γ and W is a smaller share of γ than the
   * hardness result needs.
   */
  readonly doublings = new Steps(() =>
    this.gamma.result ? doublingsToHardness(this.gamma.result.upper) : 0,
  );
  readonly mirror = $derived.by(() => wordleDomination.mirror(this.graph, this.match.game));

  readonly saved;

  constructor(drawing = catalogued('Cuboctahedron')) {
    this.editor = new Editor(drawing, WORDLE_DEGREE, () => {
      this.#savedEncoding = undefined;
      this.match.newGame();
      this.walkthrough.step = this.doublings.step = 0;
    });
    this.saved = saved(
      this,
      {
        drawing: this.editor.saved,
        /** Absent while the graph is not 4-regular. */
        encoding: field(
          v.optional(v.array(v.array(Index))),
          () => (this.editor.isRegular ? this.#encoding : undefined),
          (encoding) => {
            requireFit(
              !encoding || (this.editor.isRegular && isEncodingOf(this.graph, encoding)),
              'the encoding',
            );
            this.#savedEncoding = encoding;
          },
        ),
        view: v.picklist(VIEWS),
        stage: this.walkthrough.savedStage(STAGES),
        followsProof: v.boolean(),
        doublings: field(
          Index,
          () => this.doublings.save(),
          (step) => (this.doublings.step = step),
        ),
        match: this.match.saved,
      },
      { show: { drawing: () => (this.view = 'graph') } },
    );
  }

  connect(): void {
    this.gamma.connect();
    this.value.connect();
    $effect(() => {
      if (this.editor.isRegular) this.match.connect();
    });
  }

  get graph() {
    return this.editor.graph;
  }
  get timeline(): Timeline {
    return this.view === 'bounds' ? this.doublings : this.walkthrough;
  }
  /** Between two words, it is more natural to try one of them. */
  get preferred(): WordleRules['preferred'] {
    return this.match.game.words.length > 2 ? this.gamma.result?.set : [];
  }
  get guesser(): WordleRules['guesser'] {
    const set = this.gamma.result?.set;
    return this.followsProof && set ? (game) => dominatingGuess(set, game) : undefined;
  }
}
