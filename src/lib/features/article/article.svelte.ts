import * as v from 'valibot';
import { theorem1 } from '$lib/core/counterexamples/theorem1';
import type { Drawing } from '$lib/core/graph/drawing';
import { isRegular } from '$lib/core/graph/regularity';
import { SavedDrawing, saveDrawing } from '$lib/core/graph/saved-drawing';
import { mostWords } from '$lib/core/hangman/counting';
import {
  encodedDictionary,
  isEncodingOf,
  sortedEncoding,
} from '$lib/core/reductions/dominating-set/encoding';
import { WITH_MODEL } from '$lib/core/reductions/sat/worked-example';
import { requireFit } from '$lib/core/saved/file';
import { areDistinctBelow, Index, wholeNumber } from '$lib/core/saved/parts';
import { DominatingSetStages } from '$lib/features/dominating-set';
import { Theorem1 } from '$lib/features/greedy';
import { EnglishMatch } from '$lib/features/home';
import { ArgumentCursor } from '$lib/features/reduction';
import { field, saved } from '$lib/kit/saving/saved';
import { MAX_BOXES_D, SHORT_WORDS } from './word-boxes';

/** A larger graph cannot be read in a figure beside the text. */
export const MAX_VERTICES = 30;
export const MAX_SPARE_WORDS = 7;
/** The largest value that any slider for d offers. */
export const MAX_D = MAX_VERTICES / 2 + 1;

export const fitsArticle = ({ graph }: Drawing): boolean =>
  graph.labels.length <= MAX_VERTICES && isRegular(graph, 3);

const MODEL_CHOICE = WITH_MODEL.tries.indexOf(WITH_MODEL.models[0]) + 1;

/** The boxes open with one word too many. */
const BOXES_D = 2;
const BOXES_N = mostWords(2, BOXES_D - 1) + 1;

const Vertices = v.optional(v.array(Index));

/** The graph that runs through the article, and what the reader has done to each figure. */
export class Article {
  /** These stages always keep Lemma 9's encoding. */
  readonly stages = new DominatingSetStages();
  /**
   * Lemma 10 has its own copy of the graph, so that the reader can break its encoding without changing
   * other figures.
   */
  readonly breakable = new DominatingSetStages();
  readonly english = new EnglishMatch();
  readonly family = new Theorem1();

  readonly cursors = {
    theorem1: new ArgumentCursor(theorem1, () => this.family.dictionary),
    lemma9: this.stages.proof.cursors[0],
    lemma10: this.breakable.proof.cursors[1],
    lemma11: this.stages.proof.cursors[2],
    theorem2: this.stages.proof.cursors[3],
  };

  /** The graph's words with the neighbours in alphabetical order. */
  readonly alphabetical = $derived(encodedDictionary(this.stages.graph, sortedEncoding(this.stages.graph)));

  // Each figure has one or two fields, in the article's order. An undefined field means the figure's default example.
  planD = $state(3);
  /** Which assignment of the formula's variables is shown, counted from 1. At first it is the satisfying one. */
  choice = $state(MODEL_CHOICE);
  addsClause = $state(false);
  set = $state.raw<readonly number[]>();
  spelledVertex = $state(0);
  order = $state<'alphabetical' | 'proper'>('alphabetical');
  guesses = $state.raw<readonly number[]>();
  /** Which of Lemmas 10 and 11 is in the picture. */
  direction = $state(0);
  smallD = $state(2);
  boxesN = $state(BOXES_N);
  boxesD = $state(BOXES_D);
  /**
   * The id of a figure or a section. An embedded frame shows that figure alone, or the section's first. The whole
   * article scrolls to it, and then forgets it.
   */
  figure = $state<string>();

  readonly saved = saved(
    this,
    {
      drawing: field(
        SavedDrawing,
        () => saveDrawing(this.stages.drawing),
        (drawing) => {
          requireFit(fitsArticle(drawing), 'the graph');
          this.use(drawing);
        },
      ),
      english: field(
        v.array(Index),
        () => this.english.game.turns.map(({ guess }) => guess),
        (guesses) => {
          requireFit(areDistinctBelow(guesses, this.english.dictionary.symbols.length), 'a guess');
          this.english.restart();
          for (const guess of guesses) this.english.guess(guess);
        },
      ),
      m: wholeNumber(1, MAX_SPARE_WORDS),
      planD: wholeNumber(1, MAX_D),
      choice: v.optional(wholeNumber(1, WITH_MODEL.tries.length), MODEL_CHOICE),
      addsClause: v.optional(v.boolean(), false),
      set: Vertices,
      spelledVertex: Index,
      order: v.picklist(['alphabetical', 'proper']),
      guesses: Vertices,
      direction: wholeNumber(0, 1),
      lemma10Encoding: field(
        v.optional(v.array(v.array(Index))),
        () => (this.breakable.usesLemma9 ? undefined : this.breakable.encoding),
        (encoding) => {
          requireFit(!encoding || isEncodingOf(this.stages.graph, encoding), 'the encoding');
          this.breakable.chooseEncoding(encoding);
        },
      ),
      d: field(
        v.optional(wholeNumber(1, MAX_D)),
        () => this.stages.saved.save().stages?.d,
        (d) => d && (this.stages.d = d),
      ),
      smallD: wholeNumber(1, MAX_D),
      boxesN: v.optional(wholeNumber(2, SHORT_WORDS.length), BOXES_N),
      boxesD: v.optional(wholeNumber(1, MAX_BOXES_D), BOXES_D),
      theorem1: this.cursors.theorem1.saved,
      lemma9: this.cursors.lemma9.saved,
      lemma10: this.cursors.lemma10.saved,
      lemma11: this.cursors.lemma11.saved,
      theorem2: this.cursors.theorem2.saved,
      figure: v.optional(v.string()),
    },
    {
      after: ({ drawing, set = [], spelledVertex, guesses = [], lemma9, lemma10, lemma11, theorem1 }) => {
        for (const vertices of [set, [spelledVertex], guesses, lemma9.picks, lemma10.picks, lemma11.picks])
          requireFit(areDistinctBelow(vertices, drawing.positions.length), 'a picked vertex');
        requireFit(areDistinctBelow(theorem1.picks, this.family.dictionary.symbols.length), 'a guess');
      },
    },
  );

  /** The spare words in Theorem 1's dictionary. */
  get m(): number {
    return this.family.m;
  }
  set m(m: number) {
    this.cursors.theorem1.ownPicks = [];
    this.family.m = m;
  }

  /** Starts the searches. Call this while the page's component is initialised. */
  connect(): void {
    this.stages.gamma.connect();
    this.breakable.gamma.connect();
    this.breakable.value.connect();
  }

  forgetFigure(): void {
    this.figure = undefined;
  }

  /** Turns every proof back to its first line. */
  rewindProofs(): void {
    for (const cursor of Object.values(this.cursors)) cursor.step = 0;
    this.direction = 0;
  }

  /** Changes the article's graph. The caller must check that the article can show it. */
  use(drawing: Drawing): void {
    this.set = this.guesses = undefined;
    this.spelledVertex = 0;
    for (const { editor } of [this.stages, this.breakable]) editor.load(drawing, '');
  }
}
