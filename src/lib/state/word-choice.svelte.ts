import * as v from 'valibot';
import { ENGLISH_TIERS, englishDictionary, englishLengths, type EnglishTier } from '../core/english/english';
import { areDistinct, SavedDictionary, saveDictionary, wholeNumber } from '../core/formats/saved-parts';
import { requireFit } from '../core/formats/saved-work';
import { wordLength, type Dictionary } from '../core/hangman/dictionary';

export interface OwnList {
  readonly name: string;
  /** One for each word length, shortest first. */
  readonly dictionaries: readonly Dictionary[];
}

export const SavedWordChoice = v.object({
  list: v.union([
    v.picklist(ENGLISH_TIERS),
    v.object({
      name: v.string(),
      dictionaries: v.pipe(
        v.array(SavedDictionary),
        v.check((all) => areDistinct(all.map(wordLength))),
      ),
    }),
  ]),
  length: wholeNumber(1),
});

const saveList = ({ name, dictionaries }: OwnList) => ({
  name,
  dictionaries: dictionaries.map(saveDictionary),
});

/** A word list, bundled or the user's own, and a length in it. */
export class WordChoice {
  #list: EnglishTier | OwnList;
  #length: number;
  /** The user's last list, which stays on offer while an English one is chosen. */
  own = $state.raw<OwnList>();

  readonly lengths = $derived.by(() =>
    typeof this.#list === 'string'
      ? englishLengths(this.#list)
      : this.#list.dictionaries.map((dictionary) => ({
          length: wordLength(dictionary),
          count: dictionary.words.length,
        })),
  );
  readonly dictionary = $derived.by(() => this.#ofLength(this.#length));
  readonly dictionaries = $derived(this.lengths.map(({ length }) => this.#ofLength(length)));
  // Kept, since a long list is saved again with every move.
  readonly #savedList = $derived.by(() =>
    typeof this.#list === 'string' ? this.#list : saveList(this.#list),
  );

  constructor(
    list: EnglishTier | OwnList,
    length: number,
    private readonly onChange: () => void,
  ) {
    this.#list = $state.raw(list);
    this.#length = $state(length);
  }

  get list(): EnglishTier | OwnList {
    return this.#list;
  }
  get length(): number {
    return this.#length;
  }

  /** A length that the list lacks gives way to its commonest. */
  choose(list: EnglishTier | OwnList, length = this.#length): void {
    this.#list = list;
    if (typeof list !== 'string') this.own = list;
    const byCount = this.lengths.toSorted((a, b) => b.count - a.count);
    this.#length = (byCount.find((entry) => entry.length === length) ?? byCount[0]).length;
    this.onChange();
  }

  save(): v.InferInput<typeof SavedWordChoice> {
    return { list: this.#savedList, length: this.#length };
  }

  restore({ list, length }: v.InferOutput<typeof SavedWordChoice>): void {
    const lengths =
      typeof list === 'string'
        ? englishLengths(list).map((entry) => entry.length)
        : list.dictionaries.map(wordLength);
    requireFit(lengths.includes(length), 'the word length');
    this.choose(list, length);
  }

  #ofLength(length: number): Dictionary {
    if (typeof this.#list === 'string') return englishDictionary(this.#list, length);
    return this.#list.dictionaries.find((dictionary) => wordLength(dictionary) === length) as Dictionary;
  }
}
