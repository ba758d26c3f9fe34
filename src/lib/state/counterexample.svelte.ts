import { union } from 'd3';
import * as v from 'valibot';
import { lettersOf } from '../core/formats/letters';
import { readWords } from '../core/formats/read-words';
import { Index, wholeNumber } from '../core/formats/saved-parts';
import { formatWordsText } from '../core/formats/write-words';
import type { Dictionary } from '../core/hangman/dictionary';
import { TIE_RULES, type TieRule, type Ties } from '../core/hangman/greedy';
import { InputError } from '../core/input-error';
import type { Input } from '../worker/tasks';
import { Duel, SavedDuel, type DuelRules } from './duel.svelte';
import { Query } from './query.svelte';
import { SavedWordChoice, WordChoice } from './word-choice.svelte';

export const MAX_GAP = 25;
export const MAX_MADE_UP_LENGTH = 12;
/** Both values are solved again at every keystroke. */
const MOST_WORDS = 200;

export const SavedCounterexample = v.object({
  text: v.string(),
  rule: v.picklist([...TIE_RULES, 'any']),
  gap: wholeNumber(1, MAX_GAP),
  seed: Index,
  origin: v.picklist(['list', 'alphabet']),
  words: SavedWordChoice,
  alphabet: v.string(),
  length: wholeNumber(1, MAX_MADE_UP_LENGTH),
  duel: SavedDuel,
});

function read(text: string): { dictionary?: Dictionary; notes: string[]; problem?: string } {
  try {
    const reading = readWords(text);
    if (reading.dictionary.words.length <= MOST_WORDS) return reading;
    return {
      notes: [],
      problem: `This view takes at most ${MOST_WORDS} words. Import a longer list under Find.`,
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      notes: [],
      problem: error.message.replace(/: choose one with --length\.$/, ', and a dictionary has just one.'),
    };
  }
}

const asLine = (dictionary: Dictionary) => {
  const text = formatWordsText(dictionary).trim();
  return text.startsWith('[') ? text : text.replaceAll('\n', ' ');
};

/** A small dictionary that greedy plays badly, found by a search or typed in, and why. */
export class Counterexample implements DuelRules {
  #text = $state('ails disk dump lips mine roof tact');
  rule = $state<Ties>('any');
  gap = $state(2);
  seed = $state(1);
  origin = $state<'list' | 'alphabet'>('list');
  readonly words = new WordChoice('full', 4, () => {});
  alphabet = $state('abcdefgh');
  length = $state(4);

  readonly reading = $derived(read(this.#text));
  /** The last words that could be read, so that the boards stay while a word is half typed. */
  dictionary = $state.raw(this.reading.dictionary as Dictionary);
  readonly explanation = new Query('explainGap', () => ({ dictionary: this.dictionary, ties: this.rule }));
  readonly duel = new Duel(this);

  request = $state.raw<Input<'findCounterexample'>>();
  readonly search = new Query('findCounterexample', () => this.request);

  #found = $state<string>();
  /** Whether the words are as the last search left them. */
  readonly isMinimal = $derived(this.#found === `${this.rule} ${this.#text}` && this.request === undefined);

  readonly script = $derived(this.explanation.result?.guesses ?? []);
  readonly ties: TieRule = $derived(this.explanation.result?.rule ?? 'alphabetical');

  get text(): string {
    return this.#text;
  }
  set text(text: string) {
    this.#text = text;
    if (!this.reading.dictionary) return;
    this.dictionary = this.reading.dictionary;
    this.duel.reset();
  }

  /** Call while a component that shows it is being made. */
  connect(): void {
    this.explanation.connect();
    this.search.connect();
    $effect(() => {
      const found = this.search.result;
      if (found?.outcome !== 'found') return;
      this.text = asLine(found.dictionary);
      this.#found = `${this.rule} ${this.text}`;
      this.request = undefined;
    });
  }

  readonly symbols = $derived([
    ...union(lettersOf(this.alphabet).filter((letter) => /^\p{L}/u.test(letter))),
  ]);

  /** The same settings again would give the same words, so they move on to the next seed. */
  find(): void {
    const source =
      this.origin === 'list' ? this.words.dictionary : { symbols: this.symbols, length: this.length };
    const settings = () => JSON.stringify([this.gap, this.rule, this.seed, source]);
    if (settings() === this.#lastSettings) this.seed++;
    this.#lastSettings = settings();
    this.request = { gap: this.gap, ties: this.rule, seed: this.seed, source };
  }
  #lastSettings?: string;

  save(): v.InferInput<typeof SavedCounterexample> {
    const { text, rule, gap, seed, origin, alphabet, length } = this;
    // A duel is saved only with the words that it was played on.
    const duel = this.reading.dictionary ? this.duel.save() : { guesses: [], step: 1 };
    return { text, rule, gap, seed, origin, words: this.words.save(), alphabet, length, duel };
  }

  restore({ words, duel, ...settings }: v.InferOutput<typeof SavedCounterexample>): void {
    this.words.restore(words);
    Object.assign(this, settings);
    this.duel.restore(duel);
  }
}
