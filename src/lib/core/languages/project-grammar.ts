/**
 * Builds a grammar's words of each length from shorter ones. A substring is built only if some complete word contains
 * it. So nothing is built in vain, and too many substrings prove that there are too many words.
 */
import { Clock } from '../clock.ts';
import { dictionaryOf } from '../words/dictionary.ts';
import { InputError } from '../input-error.ts';
import { MAX_GENERATION_STEPS, MAX_WORD_LENGTH } from '../limits.ts';
import { formatNumber, listed } from '../prose.ts';
import { binaryGrammar, derivedLengths, LONGER } from './binary-grammar.ts';
import type { Grammar } from './grammar.ts';
import { requireFewWords, type Projection } from './projection.ts';
import { lowerCounts, remembered, WordSets, type SetAlgebra } from './word-sets.ts';

/** A step here handles strings and maps, and costs about as much as this many of a search. */
const CLOCK_STEPS_EACH = 10;

function explainEmpty(lengths: ReadonlySet<number>, k: number): string {
  if (lengths.size === 0)
    return 'The language has no words at all: however its rules are applied, they never finish a word.';
  const playable = [...lengths].filter((length) => length > 0 && length < LONGER).sort((a, b) => a - b);
  if (playable.length === 0) {
    return lengths.has(LONGER)
      ? `The language has no word of 1 to ${MAX_WORD_LENGTH} symbols, and longer words are past the limit.`
      : 'The language holds only the empty word.';
  }
  const nearest = [playable.findLast((length) => length < k), playable.find((length) => length > k)];
  const names = nearest.flatMap((length) => (length ? `${length}` : []));
  return `No word has length ${k}. The nearest ${names.length > 1 ? 'lengths with words are' : 'length with words is'} ${listed(names)}.`;
}

export class NoWordsInTime extends InputError {}

/** Lists the grammar's words of length k. If time runs out it throws, since no word is known until all of them are. */
export function projectGrammar(grammar: Grammar, k: number, timeLimit?: number): Projection {
  const clock = new Clock(timeLimit);
  const projection = clock.enforce(() => generateWords(grammar, k, clock));
  if (projection) return projection;
  throw new NoWordsInTime(
    `The time limit ran out before the words of length ${k} were generated. Allow more time, or choose a shorter length.`,
  );
}

function generateWords(grammar: Grammar, k: number, clock: Clock): Projection {
  let steps = 0;
  function spend(more: number): void {
    clock.visit(more * CLOCK_STEPS_EACH);
    if ((steps += more) <= MAX_GENERATION_STEPS) return;
    throw new InputError(
      `Generating the words of length ${k} takes more than ${formatNumber(MAX_GENERATION_STEPS)} steps, which is the limit. Choose a shorter length or a simpler language.`,
    );
  }

  const nodes = binaryGrammar(grammar);
  const lengths = derivedLengths(nodes, spend);
  if (!lengths[0].has(k)) return { unknownCount: 0, unknown: [], whyEmpty: explainEmpty(lengths[0], k) };

  function generate<Words>(sets: SetAlgebra<Words>): Words {
    const built = new Map<number, Words>();

    function wordsOf(from: number, length: number): Words {
      return remembered(built, from * LONGER + length, () => {
        const found: Words[] = [];
        // Unit and empty rules keep the length, so they are followed in this loop. Every recursive call is then for a
        // shorter length.
        const reached = new Set([from]);
        for (const n of reached) {
          const node = nodes[n];
          if (node.kind === 'symbols') found.push(sets.ofSymbols(node.labels));
          if (node.kind === 'choice') {
            spend(node.parts.length);
            for (const part of node.parts) if (lengths[part].has(length)) reached.add(part);
          }
          if (node.kind !== 'pair') continue;
          const [left, right] = node.parts;
          for (const cut of lengths[left]) {
            if (!lengths[right].has(length - cut)) continue;
            spend(1);
            if (cut === 0) reached.add(right);
            else if (cut === length) reached.add(left);
            else {
              const [first, second] = [wordsOf(left, cut), wordsOf(right, length - cut)];
              requireFewWords(sets.size(first) * sets.size(second), k);
              found.push(sets.product(first, second));
            }
          }
        }
        const set = sets.union(found);
        requireFewWords(sets.size(set), k);
        return set;
      });
    }

    return wordsOf(0, k);
  }

  // Count first: it is far cheaper than building the sets, and refuses most languages that are too large.
  generate(lowerCounts(spend));
  const sets = new WordSets(spend);
  const words = generate(sets);
  clock.visit(sets.size(words) * k * CLOCK_STEPS_EACH);
  return { dictionary: dictionaryOf(sets.words(words)), unknownCount: 0, unknown: [] };
}
