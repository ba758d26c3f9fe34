import { range } from 'd3-array';
import * as v from 'valibot';
import { wholeNumber } from '$lib/core/saved/parts';
import { requireFit } from '$lib/core/saved/file';
import type { SetFamily } from '$lib/core/reductions/hitting-set/set-family';
import {
  coverEncoding,
  doubled,
  setFamilyProblem,
  setFamily,
} from '$lib/core/reductions/wordle-cover/encoding';
import { wordleCover } from '$lib/core/reductions/wordle-cover/reduction';
import { Query } from '$lib/kit/query/query.svelte';
import { wordleTasks } from '../tasks';
import type { Timeline } from '$lib/kit/timeline/timeline';
import { field, holding, saved } from '$lib/kit/saving/saved';
import { WordleMatch, type WordleRules } from '../match.svelte';
import { Walkthrough } from '../walkthrough.svelte';
import { FamilyEditor, MAX_SETS, SavedFamily } from './family-editor.svelte';

const STAGES = ['sets', 'doubled', 'setWords', 'game'] as const;

const CHAIN = range(4).map((i) => [i, i + 1]);

export const COVER_EXAMPLES = [
  { name: 'A chain', doubles: true, family: setFamily(5, CHAIN) },
  {
    name: 'Largest first fails',
    doubles: true,
    family: setFamily(6, [
      [0, 1, 3, 4],
      [0, 1, 2],
      [3, 4, 5],
    ]),
  },
  { name: 'A ruled-out word helps', doubles: false, family: setFamily(5, [[0], [1, 4], [2, 3]]) },
] as const;

/** Theorem 1, from a family of sets to a game. Read the members after `family` only while there is no `problem`. */
export class CoverReduction implements WordleRules {
  readonly editor = new FamilyEditor(
    COVER_EXAMPLES.map(({ family }) => family),
    () => this.#startAgain(),
  );
  #doubles = $state(true);
  #chosenC = $state<number>();
  feasibleOnly = $state(false);

  readonly problem = $derived(setFamilyProblem(this.family));
  /** The instance of Almost Set Cover. */
  readonly almostFamily = $derived(this.#doubles ? doubled(this.family) : this.family);
  readonly encoding = $derived(coverEncoding(this.almostFamily));
  /**
   * The one smallest almost cover that is named and played. After the doubling, it is a cover too. Of equal sets it
   * takes the first, whose name their shared word has.
   */
  readonly chosenSets = $derived.by(() => {
    const { wordOfSet } = this.encoding;
    return wordleCover.solve(this.almostFamily).set.map((set) => wordOfSet.indexOf(wordOfSet[set]));
  });
  readonly dictionary = $derived(wordleCover.encode(this.almostFamily));
  readonly value = new Query(wordleTasks.wordleValue, () =>
    this.problem ? undefined : { dictionary: this.dictionary, feasibleOnly: this.feasibleOnly },
  );

  readonly match = new WordleMatch(this, 'optimal');
  readonly walkthrough = new Walkthrough(
    () => STAGES.filter((stage) => this.#doubles || stage !== 'doubled'),
    this.match,
  );
  readonly mirror = $derived(wordleCover.mirror(this.almostFamily, this.match.game));

  readonly saved = saved(
    this,
    {
      size: field(SavedFamily.entries.size, () => this.family.elements.length),
      sets: holding(
        field(SavedFamily.entries.sets, () => this.family.sets),
        { family: this.editor.work },
      ),
      doubles: v.boolean(),
      feasibleOnly: v.boolean(),
      c: field(
        v.optional(wholeNumber(0, MAX_SETS)),
        () => this.#chosenC,
        (c) => (this.#chosenC = c),
      ),
      stage: this.walkthrough.savedStage(STAGES),
      match: this.match.saved,
    },
    {
      before: (state) => {
        this.editor.restore(state);
        requireFit(!this.problem || state.stage === 'sets', 'the stage');
      },
    },
  );

  connect(): void {
    this.value.connect();
    $effect(() => {
      if (!this.problem) this.match.connect();
    });
  }

  get timeline(): Timeline {
    return this.problem ? { step: 0, last: 0 } : this.walkthrough;
  }
  /** Perfect play follows the chosen sets until a green tile makes them needless. */
  get preferred(): WordleRules['preferred'] {
    return this.mirror.isHit ? [] : this.chosenSets.map((set) => this.encoding.wordOfSet[set]);
  }
  get family(): SetFamily {
    return this.editor.family;
  }

  /** Without the doubling, the family is itself the instance of Almost Set Cover. */
  get doubles(): boolean {
    return this.#doubles;
  }
  set doubles(doubles: boolean) {
    this.#startAgain();
    this.#doubles = doubles;
  }

  /** It starts at the least c for which the answer is yes. */
  get c(): number {
    return Math.min(this.#chosenC ?? this.chosenSets.length, this.family.sets.length);
  }
  set c(c: number) {
    this.#chosenC = c;
  }

  load(family: SetFamily, doubles = this.#doubles): void {
    this.editor.load(family);
    this.#doubles = doubles;
  }

  #startAgain(): void {
    this.match.newGame();
    this.walkthrough.step = 0;
  }
}
