/**
 * Bait leads greedy away from a core. Fix a line of guesses that spells one word, then add words until the
 * family of that word is the largest at every turn. Greedy must follow the line whatever its tie rule, and
 * gets only the misses on it. Theorem 1 does the same with made-up words.
 */
import { max } from 'd3-array';
import { allWords, type Dictionary } from '../hangman/dictionary.ts';
import { familiesOf, isMiss } from '../hangman/families.ts';
import { pick, shuffled, type Random } from '../random.ts';
import type { Selection } from './gap.ts';

/** A family that greedy must pass over. */
interface Rival {
  /** Its words that are in the core, and its others. */
  readonly core: Selection;
  readonly spare: Selection;
  readonly isMiss: boolean;
}

interface Line {
  readonly target: number;
  readonly guesses: readonly number[];
}

/** It opens on a symbol of a core word, and spells that word or one that the first guess leaves with it. */
function randomLine(source: Dictionary, core: Selection, misses: number, random: Random): Line {
  const anchor = pick(core, random);
  const model = source.words[anchor];
  const opening = pick(model, random);
  const isAlike = (w: number) => source.words[w].every((s, p) => (s === opening) === (model[p] === opening));
  const holds = (w: number) => source.words[w].includes(opening);
  const choice = random();
  const target =
    choice < 0.4 ? anchor : pick(allWords(source).filter(choice < 0.8 ? isAlike : holds), random);
  const word = source.words[target];
  const absent = Array.from({ length: misses }, () => pick(pick(source.words, random), random)).filter(
    (symbol) => !word.includes(symbol),
  );
  const rest = shuffled([...new Set([...word, ...absent])], random);
  // Only after a miss can greedy go wrong on words of two letters, so a line with misses may open on one.
  return { target, guesses: misses > 0 && random() < 0.3 ? rest : [...new Set([opening, ...rest])] };
}

/** The rivals at each turn of the line. */
function rivalsAlong(source: Dictionary, core: Selection, { target, guesses }: Line): Rival[][] {
  const inCore = new Set(core);
  let left: Selection = allWords(source);
  return guesses.map((guess) => {
    const rivals: Rival[] = [];
    for (const family of familiesOf(source, left, guess)) {
      if (family.words.includes(target)) left = family.words;
      else {
        rivals.push({
          core: family.words.filter((w) => inCore.has(w)),
          spare: family.words.filter((w) => !inCore.has(w)),
          isMiss: isMiss(family),
        });
      }
    }
    return rivals;
  });
}

/** The core with bait, on which greedy forces at most `misses`. Absent if the line drawn has too few words. */
export function baited(
  source: Dictionary,
  core: Selection,
  misses: number,
  random: Random,
): Selection | undefined {
  const line = randomLine(source, core, misses, random);
  const turns = rivalsAlong(source, core, line);
  const words = [line.target];
  // From the last turn back, as the words of later turns make up the family kept in this one.
  for (let turn = turns.length - 1; turn >= 0; turn--) {
    const kept = words.length;
    // A tie between single words is harmless, unless it offers a miss.
    const room = (rival: Rival) => (kept === 1 && !rival.isMiss ? 1 : kept - 1);
    if (turns[turn].some((rival) => rival.core.length > room(rival))) return undefined;
    words.push(...turns[turn].flatMap((rival) => rival.core));
    const largestEarlier = max(turns.slice(0, turn).flat(), (rival) => rival.core.length) ?? 0;
    for (const rival of shuffled(turns[turn], random)) {
      const count = Math.min(room(rival) - rival.core.length, largestEarlier + 1 - words.length);
      if (count > 0) words.push(...shuffled(rival.spare, random).slice(0, count));
    }
  }
  return words;
}
