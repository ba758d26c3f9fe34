/**
 * Adds bait: words that lead greedy away from a hard core (see cores.ts). First fix a sequence of guesses that spells
 * one target word. Then add words until the target's family is the largest at every turn. Greedy must keep that
 * family under any tie rule, so it forces only the misses in the sequence. Theorem 1 does the same with made-up
 * words.
 */
import { max } from 'd3-array';
import { allWords, type Dictionary } from '../words/dictionary.ts';
import { familiesOf, isMiss, type Family } from '../hangman/families.ts';
import { pick, shuffled, type Random } from '../random.ts';
import type { Selection } from './gap.ts';

/** A family that greedy must not choose. */
interface Rival extends Family {
  /** Its words that are in the core. */
  readonly core: Selection;
}

interface Line {
  readonly target: number;
  readonly guesses: readonly number[];
}

export class Baiter {
  /** Splitting the whole source is the slow step, so it is done once for each first guess. */
  readonly #openings: Family[][] = [];

  constructor(
    readonly source: Dictionary,
    readonly random: Random,
  ) {}

  /**
   * Returns the core with enough bait that greedy forces at most `misses`, or undefined if the randomly chosen
   * guesses cannot be made to work.
   */
  baited(core: Selection, misses: number): Selection | undefined {
    const line = this.#randomLine(core, misses);
    const turns = this.#rivalsAlong(line, core);
    const words = [line.target];
    // Work from the last turn back, since the words added for later turns make up the family that is kept in this
    // one.
    for (let turn = turns.length - 1; turn >= 0; turn--) {
      const kept = words.length;
      // A rival must be smaller than the kept family, except that a tie between two hits of one word each does no
      // harm.
      const room = (rival: Rival) => (kept === 1 && !isMiss(rival) ? 1 : kept - 1);
      if (turns[turn].some((rival) => rival.core.length > room(rival))) return undefined;
      words.push(...turns[turn].flatMap((rival) => rival.core));
      const largestEarlier = max(turns.slice(0, turn).flat(), (rival) => rival.core.length) ?? 0;
      for (const rival of shuffled(turns[turn], this.random)) {
        const count = Math.min(room(rival) - rival.core.length, largestEarlier + 1 - words.length);
        if (count <= 0) continue;
        const spare = rival.words.filter((w) => !rival.core.includes(w));
        words.push(...shuffled(spare, this.random).slice(0, count));
      }
    }
    return words;
  }

  #opening(guess: number): Family[] {
    return (this.#openings[guess] ??= familiesOf(this.source, allWords(this.source), guess));
  }

  /**
   * Picks a target word that is in the core or shares a symbol with it, and guesses that spell it. They usually start
   * with that symbol.
   */
  #randomLine(core: Selection, misses: number): Line {
    const { source, random } = this;
    const anchor = pick(core, random);
    const opening = pick(source.words[anchor], random);
    const hits = this.#opening(opening).filter((family) => !isMiss(family));
    const choice = random();
    const families = choice < 0.7 ? hits.filter(({ words }) => words.includes(anchor)) : hits;
    const target = choice < 0.3 ? anchor : pick(pick(families, random).words, random);
    const word = source.words[target];
    const absent = Array.from({ length: misses }, () => pick(pick(source.words, random), random)).filter(
      (symbol) => !word.includes(symbol),
    );
    const rest = shuffled([...new Set([...word, ...absent])], random);
    // On words of two letters greedy can go wrong only after a miss, so the guesses sometimes start with one.
    return { target, guesses: misses > 0 && random() < 0.3 ? rest : [...new Set([opening, ...rest])] };
  }

  /** The rivals at each turn of the line. */
  #rivalsAlong({ target, guesses }: Line, core: Selection): Rival[][] {
    let left: Selection | undefined;
    return guesses.map((guess) => {
      const rivals: Rival[] = [];
      for (const family of left ? familiesOf(this.source, left, guess) : this.#opening(guess)) {
        if (family.words.includes(target)) left = family.words;
        else rivals.push({ ...family, core: core.filter((w) => family.words.includes(w)) });
      }
      return rivals;
    });
  }
}
