/** The first release chose a rule from two menus. It opens as the same rule, written out in the editor. */
import * as v from 'valibot';
import { defaultLabels } from '$lib/core/graph/graph';
import { sourceOfOrder } from '$lib/core/rules/encodings/examples';
import type { SavedWork } from '$lib/core/saved/file';
import type { UpgradedWork } from '$lib/core/saved/migrations';
import { Index } from '$lib/core/saved/parts';

const Menus = v.looseObject({
  ruleTest: v.object({
    order: v.picklist(['sorted', 'clockwise', 'random', 'matchings']),
    vertex: v.picklist(['first', 'sorted', 'omitted']),
    seed: Index,
    opened: v.optional(Index),
    games: v.object({ opening: v.optional(v.array(Index)), step: v.union([Index, v.literal('crack')]) }),
  }),
});

/** Its graphs were lettered from a, and had at most this many vertices. */
const LABELS = defaultLabels(14);

export function encodings(work: SavedWork): UpgradedWork {
  const { route, state } = work;
  if (!v.is(Menus, state)) return work;
  const { opened, games, ...choice } = state.ruleTest;
  const ruleTest = {
    rule: sourceOfOrder(choice),
    graphs: 'cubic',
    view: 'words',
    failureOfSize: opened,
    isPlaying: false,
    line: {
      ownGuesses: (games.opening ?? []).flatMap((vertex) => LABELS[vertex] ?? []),
      step: games.step === 'crack' ? 0 : games.step,
    },
  };
  return { route, state: { ...state, ruleTest } };
}
