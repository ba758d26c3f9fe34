import { requireFit } from '$lib/core/saved/file';
import type { Status } from '$lib/kit/query/query.svelte';
import { saved } from '$lib/kit/saving/saved';
import { CoverReduction } from '../cover/cover.svelte';
import { DominationReduction } from '../domination/domination.svelte';
import { SmallAlphabet } from '../alphabet/small-alphabet.svelte';
import { WordlePlay } from '../play/play.svelte';

/** The state of the slides on Wordle. */
export class WordleSlides {
  readonly play = new WordlePlay();
  readonly domination = new DominationReduction();
  readonly cover = new CoverReduction();
  readonly alphabet = new SmallAlphabet();
  readonly #queries = [this.domination.gamma, this.domination.value, this.cover.value];

  readonly saved = saved(
    this,
    { domination: this.domination.saved, cover: this.cover.saved, alphabet: this.alphabet.saved },
    { after: () => requireFit(this.domination.editor.isRegular, 'the Wordle graph') },
  );

  constructor() {
    // The game is played in advance, so that the handout has one to print.
    this.alphabet.playOut();
    this.alphabet.match.step = 0;
  }

  /** Starts the searches for the values, and those with which the setters answer. */
  connect(): void {
    for (const part of [...this.#queries, this.domination, this.cover, this.alphabet.match]) part.connect();
  }

  get status(): Status {
    const awaitsSetter = [this.domination, this.cover, this.alphabet].some(({ match }) => match.awaits);
    return awaitsSetter || this.#queries.some(({ status }) => status === 'running') ? 'running' : 'done';
  }
}
