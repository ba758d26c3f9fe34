import { greatest } from 'd3';
import { untrack } from 'svelte';
import * as v from 'valibot';
import { parseAlphabet } from '$lib/core/words/formats/alphabet';
import { readWordList, readWords } from '$lib/core/words/formats/read';
import { Index, wholeNumber } from '$lib/core/saved/parts';
import { formatWordsText } from '$lib/core/words/formats/write';
import { spell, wordLength, type Dictionary } from '$lib/core/words/dictionary';
import { TIES, type TieRule, type Ties } from '$lib/core/hangman/greedy';
import { isRule, type Heuristic, type RuleSource } from '$lib/core/hangman/opponent';
import { InputError } from '$lib/core/input-error';
import { MAX_CLASS_SIZE, MAX_COUNTEREXAMPLE_WORDS } from '$lib/core/limits';
import { counted, listed } from '$lib/core/prose';
import type { ClassSetOutcome, SearchRequest, ValuedDictionary } from '$lib/core/counterexamples/search';
import { SETTER_EXAMPLES } from '$lib/core/rules/setters/examples';
import { RuleText } from '$lib/features/rules';
import { Duel, type DuelRules } from '$lib/features/greedy';
import { catchInputError } from '$lib/kit/ui/catch-input-error';
import { Query } from '$lib/kit/query/query.svelte';
import { counterexampleTasks, type SearchOrder } from './tasks';
import { typedList, WordChoice } from '$lib/features/words';
import { field, holding, optional, saved } from '$lib/kit/saving/saved';

export const MAX_GAP = 25;
export const MAX_MADE_UP_LENGTH = 12;
export const MAX_TYPED_CHARACTERS = 6000;
const EXAMPLE = 'ails disk dump lips mine roof tact';

function readTypedWords(text: string) {
  const byLength = [...readWordList(text).byLength.values()];
  const usual = greatest(byLength, ({ words }) => words.length) ?? byLength[0];
  const odd = byLength.flatMap((each) =>
    each === usual ? [] : each.words.map((word) => `“${spell(each, word)}”`),
  );
  if (odd.length > 0) {
    const letters = counted(wordLength(usual), 'letter');
    throw new InputError(`${listed(odd, 4)} must have ${letters}, like “${spell(usual, usual.words[0])}”.`);
  }
  if (usual.words.length > MAX_COUNTEREXAMPLE_WORDS) {
    throw new InputError(
      `This box takes at most ${MAX_COUNTEREXAMPLE_WORDS} words. To find words in a longer list, press Import.`,
    );
  }
  return readWords(text);
}

const asLine = (dictionary: Dictionary) => {
  const text = formatWordsText(dictionary).trim();
  return text.startsWith('[') ? text : text.replaceAll('\n', ' ');
};

const isSame = (a: Heuristic<RuleSource>, b: Heuristic<RuleSource>) =>
  isRule(a) && isRule(b) ? a.source === b.source : a === b;

/** A small dictionary that greedy or the user's own setter plays badly, found by a search or typed in, and why. */
export class Counterexample implements DuelRules {
  #text = $state(EXAMPLE);
  setter = $state<'greedy' | 'rule'>('greedy');
  ties = $state<Ties>('any');
  readonly rule = new RuleText('setter', SETTER_EXAMPLES);
  gap = $state(2);
  /** How many words to find, or null for a few, of which none can be spared. */
  size = $state<number | null>(null);
  /** How many dictionaries to find. */
  count = $state(1);
  seed = $state(1);
  origin = $state<'list' | 'alphabet'>('list');
  readonly words = new WordChoice('full', 4);
  alphabet = $state('abcdefgh');
  length = $state(4);
  isPrinting = $state(false);
  showsOptions = $state(false);

  readonly usesRule = $derived(this.setter === 'rule');
  readonly #toBeat: Heuristic<RuleSource> = $derived(
    this.usesRule ? { source: this.rule.source } : this.ties,
  );

  readonly reading = $derived(catchInputError(() => readTypedWords(this.#text)));
  /** The last words that could be read, so that the boards stay while a word is half typed. */
  dictionary = $state.raw(this.reading.dictionary as Dictionary);
  readonly explanation = new Query(counterexampleTasks.explainGap, () => ({
    dictionary: this.dictionary,
    setter: this.#toBeat,
  }));
  readonly duel = new Duel(this);

  /** The request that the form describes, without the seed. */
  readonly settings = $derived(
    catchInputError(() => ({
      gap: this.gap,
      words: this.size ?? undefined,
      count: this.count,
      setter: this.#toBeat,
      source:
        this.origin === 'list'
          ? this.words.dictionary
          : { symbols: parseAlphabet(this.alphabet), length: this.length },
    })),
  );
  /** The same search for greedy, which worksheets ask about whichever setter is chosen. */
  readonly request = $derived.by((): Omit<SearchRequest, 'setter'> | undefined => {
    const { gap, words, source } = this.settings;
    return gap && source ? { gap, words, ties: this.ties, source, seed: this.seed } : undefined;
  });
  #asked = $state.raw<{ settings: object; request: SearchOrder; isTaken?: boolean }>();
  /** The search is dropped when the settings change, so that its verdict never stands beside other settings. */
  readonly search = new Query(counterexampleTasks.findCounterexamples, () =>
    this.#asked?.settings === this.settings && !this.#asked.isTaken ? this.#asked.request : undefined,
  );

  #found = $state.raw<{ request: SearchOrder; dictionaries: readonly ValuedDictionary[] }>();
  /** The dictionaries that the last search found. They are hidden while another setter is chosen. */
  readonly found = $derived(
    this.#found && isSame(this.#found.request.setter, this.#toBeat) ? this.#found.dictionaries : [],
  );
  /** The index of the found dictionary that is in the text box, or -1 once the text is edited. */
  readonly shown = $derived(this.found.findIndex(({ dictionary }) => asLine(dictionary) === this.#text));
  /** Whether the text box holds the unedited result of a search for words of which none can be spared. */
  readonly isMinimal = $derived(
    this.shown === 0 &&
      this.found.length === 1 &&
      this.#found?.request.count === 1 &&
      !this.#found.request.words,
  );

  readonly script = $derived(this.explanation.result?.guesses ?? []);
  readonly opponent: Heuristic<RuleSource> = $derived(
    this.usesRule ? this.#toBeat : (this.explanation.result?.rule ?? 'alphabetical'),
  );
  /** A rule joins the duel once it has run without a fault, so that a fault is shown only once. */
  readonly isWaiting = $derived(this.usesRule && !this.explanation.result);
  /** The setter for Play, which has no tie rule `any`. */
  readonly playable: TieRule | RuleSource = $derived(
    this.opponent === 'any' ? 'alphabetical' : this.opponent,
  );

  readonly work = typedList(
    () => this.#text,
    (text) => this.#use(text),
    { mostCharacters: MAX_TYPED_CHARACTERS, examples: [EXAMPLE] },
  );

  get text(): string {
    return this.#text;
  }
  set text(text: string) {
    this.work.edit(() => this.#use(text));
  }

  #use(text: string): void {
    this.#text = text;
    if (!this.reading.dictionary) return;
    this.dictionary = this.reading.dictionary;
    this.duel.reset();
  }

  /** Starts the searches. Call this while the component that shows them is initialised. */
  connect(): void {
    this.explanation.connect();
    this.search.connect();
    $effect(() => {
      const { result } = this.search;
      if (result) untrack(() => this.#take(result));
    });
  }

  /** A search that gave up may still have found some dictionaries. They are shown beside its verdict. */
  #take({ outcome, dictionaries }: ClassSetOutcome): void {
    if (!this.#asked || dictionaries.length === 0 || dictionaries === this.#found?.dictionaries) return;
    this.#found = { request: this.#asked.request, dictionaries };
    this.show(0);
    if (outcome === 'found') this.#asked = { ...this.#asked, isTaken: true };
  }

  /** Puts one of the dictionaries that were found in the text box. */
  show(place: number): void {
    this.work.showExample(() => this.#use(asLine(this.found[place].dictionary)));
  }

  /** Starts a search. Repeating one moves on to the next seed, since the same seed would give the same words. */
  find(): void {
    const { settings } = this;
    if (!this.request) return;
    if (this.#asked?.settings === settings && this.#asked.request.seed === this.seed) this.seed++;
    this.#asked = { settings, request: { ...this.request, count: this.count, setter: this.#toBeat } };
  }

  readonly saved = saved(
    this,
    {
      text: holding(
        field(
          v.string(),
          () => this.#text,
          (text) => this.#use(text),
        ),
        { list: this.work },
      ),
      rule: field(
        v.picklist(TIES),
        () => this.ties,
        (ties) => (this.ties = ties),
      ),
      ownSetter: optional(this.rule.saved, () => this.usesRule),
      gap: wholeNumber(1, MAX_GAP),
      size: field(
        v.nullish(wholeNumber(1, MAX_COUNTEREXAMPLE_WORDS), null),
        () => this.size,
        (size) => (this.size = size),
      ),
      count: v.optional(wholeNumber(1, MAX_CLASS_SIZE), 1),
      seed: Index,
      origin: v.picklist(['list', 'alphabet']),
      words: this.words.saved,
      alphabet: v.string(),
      length: wholeNumber(1, MAX_MADE_UP_LENGTH),
      // A duel is saved only with the words that it was played on.
      duel: {
        ...this.duel.saved,
        save: () => (this.reading.dictionary ? this.duel.saved.save() : { guesses: [], step: 1 }),
      },
    },
    {
      before: ({ ownSetter }) => {
        this.#asked = this.#found = undefined;
        this.setter = ownSetter === undefined ? 'greedy' : 'rule';
      },
      show: {
        words: () => ((this.origin = 'list'), (this.showsOptions = true)),
        ownSetter: () => (this.setter = 'rule'),
      },
    },
  );
}
