import type { Selection } from './gap.ts';

/**
 * Removes words until `holds` would fail without any one of those left. Greedy's value can rise or fall when
 * a word goes, so a word that had to stay is tried again after every later removal.
 */
export function shrink(words: Selection, holds: (words: Selection) => boolean): Selection {
  let kept = words;
  for (let at = 0, refusals = 0; refusals < kept.length && kept.length > 1; at %= kept.length) {
    const rest = kept.toSpliced(at, 1);
    if (holds(rest)) [kept, refusals] = [rest, 0];
    else [at, refusals] = [at + 1, refusals + 1];
  }
  return kept;
}
