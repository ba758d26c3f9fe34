import type { Component } from 'svelte';
import type { Graph } from '$lib/core/graph/graph';
import type { SetReduction } from '$lib/core/reductions/hitting-set/reduction';
import { Refusal, SetEncodeStage, SetMirrorStage, SetProofStage } from '$lib/features/hitting-set';
import { reductionPages } from '$lib/features/reduction';
import GraphStage from './GraphStage.svelte';
import { GraphProblemStages } from './stages.svelte';

/** All four stages of a problem about sets whose instance is any graph. */
export const graphPages = (
  reduction: SetReduction<Graph>,
  EncodeStage: Component<{ stages: GraphProblemStages }> = SetEncodeStage,
) =>
  reductionPages<GraphProblemStages>({
    savedAs: reduction.id,
    makeState: () => new GraphProblemStages(reduction),
    editorTab: { name: 'Graph', purpose: 'draw any graph' },
    views: [GraphStage, EncodeStage, SetMirrorStage, SetProofStage],
    NotReady: Refusal,
  });
