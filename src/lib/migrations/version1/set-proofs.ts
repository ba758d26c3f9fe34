/** The proof for sets was a shorter copy of the paper's. It has gained lines, which moves those after them. */
import * as v from 'valibot';
import type { SavedWork } from '$lib/core/saved/file';

/** The place of the line that each argument has gained. */
const GAINED: Record<string, number | undefined> = { 'guesser-wins': 3, hardness: 1 };

const Stages = v.looseObject({ proof: v.looseObject({ view: v.string(), step: v.number() }) });

/** `key` is the part of the state that holds the later stages. */
export function setProof(work: SavedWork, key = 'stages'): SavedWork {
  const { state } = work;
  if (!v.is(v.looseObject({ [key]: Stages }), state)) return work;
  const { proof } = state[key];
  if (proof.step < (GAINED[proof.view] ?? Infinity)) return work;
  return {
    ...work,
    state: { ...state, [key]: { ...state[key], proof: { ...proof, step: proof.step + 1 } } },
  };
}
