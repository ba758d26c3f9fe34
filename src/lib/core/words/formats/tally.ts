/** Collects what the word readers find, so that every entry ends up either kept or accounted for. */
import { dictionaryOf, type Dictionary } from '../dictionary.ts';
import { InputError } from '../../input-error.ts';
import { MAX_WORD_LENGTH } from '../../limits.ts';
import { formatNumber } from '../../prose.ts';
import { foldCase, isNumber, isWord, lettersOf } from '../../text/letters.ts';
import { excerpt } from '../../text/lines.ts';

export interface LeftOut {
  /** A plural noun phrase, such as "duplicates". */
  reason: string;
  count: number;
  /** The first few, as the file has them. */
  examples: string[];
}

export interface WordList {
  /** A dictionary for each word length present, shortest first. Never empty. */
  readonly byLength: ReadonlyMap<number, Dictionary>;
  readonly leftOut: LeftOut[];
  /** What the reader assumed about the layout, a sentence each. */
  readonly notes: string[];
}

export const REASONS = {
  heading: 'headings',
  duplicate: 'duplicates',
  nonLetters: 'entries with non-letters',
  phrase: 'phrases',
  number: 'numbers',
  comment: 'comments',
  remark: 'remarks on words',
  total: 'rows of totals',
  noWord: 'rows with no word',
} as const;

const MOST_EXAMPLES = 5;

/** Distinct words of one length. Symbols become numbers as they arrive, so a long list is not held twice. */
class SameLength {
  readonly #numbers = new Map<string, number>();
  readonly #seen = new Set<string>();
  readonly #words: number[][] = [];

  /** Adds a word. Returns false if it was already there. */
  add(labels: readonly string[]): boolean {
    const word = labels.map((label) => this.#numbers.get(label) ?? this.#number(label));
    const isNew = this.#seen.size < this.#seen.add(word.join()).size;
    if (isNew) this.#words.push(word);
    return isNew;
  }

  #number(label: string): number {
    return this.#numbers.set(label, this.#numbers.size).size - 1;
  }

  toDictionary(): Dictionary {
    // The alphabet, spelled as one word, gives each symbol's place in dictionary order.
    const { symbols, words } = dictionaryOf([[...this.#numbers.keys()]]);
    const [places] = words;
    return { symbols, words: this.#words.map((word) => word.map((number) => places[number])) };
  }
}

export class WordTally {
  readonly notes: string[] = [];
  readonly #words = new Map<number, SameLength>();
  readonly #leftOut = new Map<string, LeftOut>();

  /** `unit` is what a `place` counts, so that a message can say "Line 3" or "Word 3". */
  constructor(readonly unit: 'Line' | 'Word') {}

  /** How many entries were given as words, whether or not they were kept. */
  entries = 0;
  /** The entries that have signs among their letters, other than those of "it's" and "x-ray". */
  readonly marked: { entry: string; place: number }[] = [];

  leaveOut(reason: string, entry: string): void {
    const group = this.#leftOut.get(reason) ?? { reason, count: 0, examples: [] };
    this.#leftOut.set(reason, group);
    if (group.count++ < MOST_EXAMPLES) group.examples.push(excerpt(entry));
  }

  /** An entry as typed: it is a word if it has only letters. */
  addTyped(entry: string, place: number): void {
    const folded = foldCase(entry);
    if (isWord(folded)) return this.addSymbols(lettersOf(folded), place, entry);
    if (isNumber(folded)) return this.leaveOut(REASONS.number, entry);
    if (!folded) return;
    this.entries++;
    this.leaveOut(/\p{L}\s+\p{L}/u.test(folded) ? REASONS.phrase : REASONS.nonLetters, entry);
    if (/[^\p{L}\p{M}\s'’-]/u.test(folded) && /\p{L}/u.test(folded)) this.marked.push({ entry, place });
  }

  /** A word whose symbols are taken exactly as given. */
  addSymbols(symbols: readonly string[], place: number, entry = symbols.join(' ')): void {
    if (symbols.length > MAX_WORD_LENGTH) {
      throw new InputError(
        `${this.unit} ${place}: "${excerpt(entry)}" has ${formatNumber(symbols.length)} symbols, ` +
          `and the limit for a word is ${MAX_WORD_LENGTH}.`,
      );
    }
    this.entries++;
    const words = this.#words.get(symbols.length) ?? new SameLength();
    this.#words.set(symbols.length, words);
    if (!words.add(symbols)) this.leaveOut(REASONS.duplicate, entry);
  }

  toList(): WordList {
    const groups = [...this.#words].sort(([a], [b]) => a - b);
    return {
      byLength: new Map(groups.map(([length, words]) => [length, words.toDictionary()])),
      leftOut: [...this.#leftOut.values()],
      notes: this.notes,
    };
  }
}
