import { drawAt, MAX_DRAWN_VERTICES, type Drawing } from '$lib/core/graph/drawing';
import type { Graph } from '$lib/core/graph/graph';
import { InputError } from '$lib/core/input-error';
import { findBreakingEncoding, type Breaking } from '$lib/core/reductions/dominating-set/breaking';
import {
  countProperEncodings,
  tabulateEncodings,
  type EncodingTable,
} from '$lib/core/reductions/dominating-set/census';
import { playSameGuesses } from '$lib/core/reductions/dominating-set/same-guesses';
import { sweepRule, type SweepProgress } from '$lib/core/rules/encodings/sweep';
import { claimOf, wordsOf, type Encoded } from '$lib/core/rules/encodings/words';
import { RuleError } from '$lib/core/rules/rule';
import { withEncodingRule } from '$lib/core/rules/sandbox';
import type { Dictionary } from '$lib/core/words/dictionary';
import { defineTasks, type Report } from '$lib/kit/query/task';
import { withFillersLast } from './rule/fillers';
import { graphsOf, type ChosenClass } from './rule/graph-class';

export const SECONDS_TO_SEARCH = 10;

interface TwoGamesRequest {
  graph: Graph;
  wordings: readonly Dictionary[];
  opening?: readonly number[];
}

/** The claim for the same graph, or the fault in `claim`, which does not spoil the words. */
type Claimed = Encoded & { claimed?: number; fault?: string };

const isSmall = ({ labels }: Graph) => labels.length <= 20;

export const encodingsTasks = defineTasks(
  'encodings',
  {
    countProper: (graph: Graph) => countProperEncodings(graph, 3),

    tabulate: (graph: Graph, onProgress: Report<EncodingTable>) =>
      tabulateEncodings(graph, { timeLimit: SECONDS_TO_SEARCH, onProgress }),

    findBreaking: (graph: Graph, onProgress: Report<Breaking>) =>
      findBreakingEncoding(graph, { timeLimit: SECONDS_TO_SEARCH, onProgress }),

    playSameGuesses: ({ graph, wordings, opening }: TwoGamesRequest) =>
      playSameGuesses(graph, wordings, opening),

    encodeByRule: ({ source, drawing }: { source: string; drawing: Drawing }, report: Report<Encoded>) =>
      withEncodingRule(source, (rule): Claimed => {
        const { words, repeated } = wordsOf(rule, drawing);
        const encoded = { words: withFillersLast(words), repeated };
        // On a large graph the claim can take seconds, so the words go ahead of it.
        if (rule.claim && !isSmall(drawing.graph)) report(encoded);
        try {
          return { ...encoded, claimed: claimOf(rule, drawing) };
        } catch (error) {
          if (!(error instanceof RuleError)) throw error;
          return { ...encoded, fault: error.message };
        }
      }),

    async sweep(
      { source, graphs }: { source: string; graphs: ChosenClass },
      onProgress: Report<SweepProgress>,
    ) {
      const all = await graphsOf(graphs);
      return withEncodingRule(source, (rule) => sweepRule(all, rule, { onProgress }));
    },

    countGraphs: async (graphs: ChosenClass) => (await graphsOf(graphs)).length,

    async drawGraphOfClass({ graphs, index }: { graphs: ChosenClass; index: number }) {
      const { graph, positions } = (await graphsOf(graphs))[index];
      if (graph.labels.length <= MAX_DRAWN_VERTICES) return drawAt(graph, positions);
      throw new InputError(`The page draws graphs of at most ${MAX_DRAWN_VERTICES} vertices.`);
    },
  },
  {
    countProper: isSmall,
    tabulate: isSmall,
    findBreaking: isSmall,
    playSameGuesses: ({ graph }) => isSmall(graph),
  },
);
