/** Which earlier states an entry of the shelf keeps. No rule asks whether a change was an edit or a replacement. */
import { charactersRemoved } from './removed.ts';
import type { EntryState } from './entry.ts';

/** This many of the latest states are never thinned. */
const LATEST_KEPT = 10;
/** About one line of text, or a few moved vertices. */
const SMALL_DIFFERENCE = 40;

const removed = (from: EntryState, to: EntryState) =>
  charactersRemoved(JSON.parse(from.json), JSON.parse(to.json));

const isCloseTo = (state: EntryState, other: EntryState) =>
  removed(state, other) <= Math.min(SMALL_DIFFERENCE, state.json.length / 4);

/**
 * The earlier states, newest first, once `next` has taken the place of `present`. A state is left out if the one
 * before or after it holds all of it, so typing adds none, and erasing adds only the text as it was at first.
 */
export function earlierStates(
  present: EntryState,
  earlier: readonly EntryState[],
  next: EntryState,
): EntryState[] {
  const isHeldWhole = [next, ...earlier.slice(0, 1)].some((other) => removed(present, other) === 0);
  if (isHeldWhole && !present.isOriginal) return [...earlier];

  const states = [present, ...earlier.filter(({ json, isOriginal }) => isOriginal || json !== present.json)];
  // An older state goes only if it differs little from both of its neighbours, so small changes cannot add up.
  const [newer, state, older] = states.slice(LATEST_KEPT - 1);
  const canGo = older && !state.isOriginal && isCloseTo(state, newer) && isCloseTo(state, older);
  return canGo ? states.toSpliced(LATEST_KEPT, 1) : states;
}
