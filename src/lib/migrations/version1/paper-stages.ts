/** The four stages of the paper's own reduction, and the home page, which saves the same state. */
import * as v from 'valibot';
import { dominate } from '$lib/core/graph/domination';
import type { Graph } from '$lib/core/graph/graph';
import { isRegular } from '$lib/core/graph/regularity';
import { SavedDrawing } from '$lib/core/graph/saved-drawing';
import { lemma9Trace } from '$lib/core/reductions/dominating-set/lemma9';
import type { SavedWork } from '$lib/core/saved/file';
import type { UpgradedWork } from '$lib/core/saved/migrations';
import { setProof } from './set-proofs';

const Stages = v.looseObject({
  drawing: SavedDrawing,
  stages: v.looseObject({
    d: v.optional(v.number()),
    construction: v.object({ step: v.number(), showPaths: v.boolean(), view: v.string() }),
    proof: v.looseObject({ view: v.string() }),
  }),
});

/** The page waits for this search. If it cannot tell in time, Lemma 10 opens, which holds for every d. */
const SECONDS_FOR_GAMMA = 1;

/** The first release named the theorem "hardness", and whichever lemma applies at d "witness". */
function argumentId(view: string, graph: Graph, d: number | undefined): string {
  if (view === 'hardness') return 'theorem2';
  if (view !== 'witness') return view;
  const setterWins = d !== undefined && dominate(graph, { timeLimit: SECONDS_FOR_GAMMA }).lower > d;
  return setterWins ? 'lemma11' : 'lemma10';
}

export function paperStages(work: SavedWork): UpgradedWork {
  const { route, state } = work;
  if (!v.is(Stages, state)) return setProof(work, 'asItIs');
  const { graph } = v.parse(SavedDrawing, state.drawing);
  if (!isRegular(graph, 3)) return work;

  const { d, proof } = state.stages;
  const { view, ...construction } = state.stages.construction;
  const stages = {
    ...state.stages,
    construction,
    proof: { ...proof, view: argumentId(proof.view, graph, d) },
  };

  // The last step of Encode could show the count of all encodings, which now has a page of its own.
  const showedCensus =
    route === '/encode' &&
    view === 'census' &&
    construction.step >= lemma9Trace(graph, construction.showPaths).steps.length - 1;
  return { route, state: { ...state, stages }, showAt: showedCensus ? '/encodings' : undefined };
}
