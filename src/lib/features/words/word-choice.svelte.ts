import * as v from 'valibot';
import { ENGLISH_TIERS, englishDictionary, englishLengths, type EnglishTier } from '$lib/core/words/english';
import { wholeNumber } from '$lib/core/saved/parts';
import { requireFit } from '$lib/core/saved/file';
import { pack, unpack } from '$lib/core/words/formats/packed';
import type { Dictionary } from '$lib/core/words/dictionary';
import { field, holding } from '$lib/kit/saving/saved';
import { chosenList, OwnList } from './word-list-work';

const SavedWordChoice = v.object({
  list: v.union([v.picklist(ENGLISH_TIERS), OwnList]),
  length: wholeNumber(1),
});

const lengthsOf = (list: EnglishTier | OwnList): readonly { length: number; count: number }[] =>
  typeof list === 'string' ? englishLengths(list) : list.dictionaries;

/** A word list, bundled or the user's own, and a length in it. */
export class WordChoice {
  #list: EnglishTier | OwnList;
  #length: number;
  /** The user's last list, which stays on offer while an English one is chosen. */
  own = $state.raw<OwnList>();

  readonly lengths = $derived.by(() => lengthsOf(this.#list));
  readonly dictionary = $derived.by(() => this.dictionaryOf(this.#length));
  readonly everyLength = $derived.by(() => {
    const list = this.#list;
    return typeof list === 'string'
      ? this.lengths.map(({ length }) => pack(englishDictionary(list, length)))
      : list.dictionaries;
  });

  constructor(
    list: EnglishTier | OwnList,
    length: number,
    private readonly onChange = () => {},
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

  dictionaryOf(length: number): Dictionary {
    if (typeof this.#list === 'string') return englishDictionary(this.#list, length);
    return unpack(this.#list.dictionaries[this.lengths.findIndex((entry) => entry.length === length)]);
  }

  /** Chooses a list of just these words. */
  use(name: string, dictionary: Dictionary): void {
    this.choose({ name, dictionaries: [pack(dictionary)] });
  }

  /** If the list has no words of this length, its commonest length is used. */
  choose(list: EnglishTier | OwnList, length = this.#length): void {
    this.#list = list;
    if (typeof list !== 'string') this.own = list;
    const byCount = this.lengths.toSorted((a, b) => b.count - a.count);
    this.#length = (byCount.find((entry) => entry.length === length) ?? byCount[0]).length;
    this.onChange();
  }

  readonly work = chosenList(
    () => this.#list,
    (list) => this.choose(list),
  );

  readonly saved = holding(
    field(
      SavedWordChoice,
      () => ({ list: this.#list, length: this.#length }),
      ({ list, length }) => {
        requireFit(
          lengthsOf(list).some((entry) => entry.length === length),
          'the word length',
        );
        this.choose(list, length);
      },
    ),
    { list: this.work },
  );
}
