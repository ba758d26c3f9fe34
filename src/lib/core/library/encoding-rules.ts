/** The part of `evil-hangman-lab/reductions` that tries rules. A rule is the caller's own code, and needs no sandbox. */
import * as v from 'valibot';
import type { PlacedGraph } from '../graph/formats/builder.ts';
import type { Graph } from '../graph/graph.ts';
import { NEIGHBOUR_ORDERS } from '../reductions/dominating-set/neighbour-orders.ts';
import { orderRule, VERTEX_PLACES, wordsInOrder, type OrderChoice } from '../rules/encodings/order-rule.ts';
import * as sweep from '../rules/encodings/sweep.ts';
import { wordsOf } from '../rules/encodings/words.ts';
import type { EncodingRule } from '../rules/rule.ts';
import { withArgumentChecks } from './argument-checks.ts';
import * as is from './schemas.ts';

export type { OrderChoice as Rule } from '../rules/encodings/order-rule.ts';
export type { EncodingRule, RuleGraph } from '../rules/rule.ts';

type OwnRule = EncodingRule | EncodingRule['encode'];

/** A failure of a choice of order also gives γ, and has a word for each vertex. */
type OrderFailure = sweep.Failure & { readonly gamma: number };

export interface Sweep<Failure extends sweep.Failure = OrderFailure> extends sweep.Sweep {
  readonly smallest?: Failure;
  readonly sizes: readonly (Omit<sweep.SweptSize, 'first'> & { readonly first?: Failure })[];
}

const isOwn = (rule: unknown): rule is OwnRule => typeof rule === 'function' || 'encode' in Object(rule);

const asRule = (rule: OwnRule | OrderChoice): EncodingRule =>
  typeof rule === 'function' ? { encode: rule } : isOwn(rule) ? rule : orderRule(rule);

const rule = v.lazy((input) => {
  if (typeof input === 'function') return v.function();
  if (isOwn(input)) return v.object({ encode: v.function(), claim: v.optional(v.function()) });
  return v.object(
    {
      order: v.picklist(NEIGHBOUR_ORDERS),
      vertex: v.optional(v.picklist(VERTEX_PLACES)),
      seed: v.optional(is.count),
    },
    'A rule is a function, or an object with encode or with order.',
  );
});

const placedGraph = v.pipe(
  v.object({ graph: is.graph, positions: v.optional(v.array(is.point)) }),
  v.check(
    ({ graph, positions }) => !positions || positions.length === (graph as Graph).labels.length,
    'Each vertex must have one position.',
  ),
);

export const dictionaryByRule = withArgumentChecks(
  (drawing: PlacedGraph, rule: OwnRule | OrderChoice) => wordsOf(asRule(rule), drawing).words,
  { drawing: placedGraph, rule },
);

function sweepAny(drawings: readonly PlacedGraph[], rule: OrderChoice, options?: sweep.SweepOptions): Sweep;
function sweepAny(
  drawings: readonly PlacedGraph[],
  rule: OwnRule,
  options?: sweep.SweepOptions,
): Sweep<sweep.Failure>;
function sweepAny(
  drawings: readonly PlacedGraph[],
  rule: OwnRule | OrderChoice,
  options: sweep.SweepOptions = {},
): sweep.Sweep {
  if (isOwn(rule)) return sweep.sweepRule(drawings, asRule(rule), options);
  const widen = (failure?: sweep.Failure) =>
    failure && { ...failure, gamma: failure.claimed + 1, words: wordsInOrder(failure, rule) };
  const widenAll = <Found extends sweep.SweepProgress>(found: Found): Found => ({
    ...found,
    smallest: widen(found.smallest),
    sizes: found.sizes.map((size) => ({ ...size, first: widen(size.first) })),
  });
  const { onProgress, shuffle = false } = options;
  return widenAll(
    sweep.sweepRule(drawings, orderRule(rule), {
      ...options,
      shuffle,
      onProgress: onProgress && ((progress) => onProgress(widenAll(progress))),
    }),
  );
}

export const sweepRule = withArgumentChecks(sweepAny, {
  drawings: v.array(placedGraph),
  rule,
  options: is.options({ ...is.watching, shuffle: v.boolean(), seed: is.count }),
});
