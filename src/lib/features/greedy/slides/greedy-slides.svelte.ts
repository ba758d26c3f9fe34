import * as v from 'valibot';
import { areDistinctBelow, Index } from '$lib/core/saved/parts';
import { requireFit } from '$lib/core/saved/file';
import { field, saved } from '$lib/kit/saving/saved';
import { Theorem1 } from '../theorem1.svelte';
import { Bait, smallTree } from './bait';
import { Opening } from './opening.svelte';

/** The state of the slides before the reduction: the cheater, and why greedy is not the best one. */
export class GreedySlides {
  readonly opening = new Opening();
  readonly bait = new Bait();
  readonly tree = smallTree();
  readonly theorem = new Theorem1();
  readonly proof = this.theorem.cursor;

  readonly saved = saved(this, {
    opening: field(
      v.array(Index),
      () => this.opening.guesses.own,
      (guesses) => {
        requireFit(areDistinctBelow(guesses, this.opening.dictionary.symbols.length), 'a guess');
        this.opening.guesses.own = guesses;
      },
    ),
    treePath: field(
      v.array(Index),
      () => this.tree.treePath,
      (path) => (this.tree.treePath = path),
    ),
    theorem: this.theorem.saved,
    picks: field(
      v.optional(v.array(Index)),
      () => (this.proof.ownPicks.length > 0 ? this.proof.ownPicks : undefined),
      (picks = []) => {
        requireFit(areDistinctBelow(picks, this.theorem.dictionary.symbols.length), 'a guess');
        this.proof.ownPicks = picks;
      },
    ),
  });

  constructor() {
    this.theorem.duel.reset(0);
  }
}
