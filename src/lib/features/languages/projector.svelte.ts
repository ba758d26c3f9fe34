import { untrack } from 'svelte';
import * as v from 'valibot';
import { wholeNumber } from '$lib/core/saved/parts';
import { dictionaryOf, type Dictionary } from '$lib/core/words/dictionary';
import { EXAMPLES, type LanguageExample } from '$lib/core/languages/examples';
import { NOTATIONS, readLanguage, type Notation, type projectLanguage } from '$lib/core/languages/language';
import { DEFAULT_STEP_BUDGET } from '$lib/core/languages/run';
import { MAX_STEP_BUDGET, MAX_WORD_LENGTH } from '$lib/core/limits';
import { hangmanTasks, HangmanMatch, type MatchRules } from '$lib/features/hangman';
import { catchInputError } from '$lib/kit/ui/catch-input-error';
import { Query } from '$lib/kit/query/query.svelte';
import { field, holding, restoreWhole, saved } from '$lib/kit/saving/saved';
import { languageTasks } from './tasks';
import { languagePieces } from './language-work';

/** A notation that is left out shows its first example. */
const Sources = v.record(
  v.picklist(NOTATIONS),
  v.object({ text: v.string(), length: wholeNumber(1, MAX_WORD_LENGTH) }),
);

type Projected = ReturnType<typeof projectLanguage>;
type Source = Pick<LanguageExample, 'text' | 'length'>;

/** The last projection stays this long while the next is computed, so that typing does not make the page flash. */
const MS_STALE = 250;

/** A match needs a dictionary, so this one is used until the words are generated. It is never shown. */
const NO_WORDS_YET = dictionaryOf(['?']);

/** A language in one of four notations, its words of one length, and a game on them. */
export class Projector implements MatchRules {
  #notation = $state<Notation>('expression');
  #sources = $state.raw<v.InferOutput<typeof Sources>>({});
  #budget = $state(DEFAULT_STEP_BUDGET);
  /** A saved game, which cannot be checked or shown before its words are generated. */
  #awaitedMatch = $state.raw<unknown>();
  /** Why a saved game was dropped. */
  problem = $state<string>();
  readonly #pieces = languagePieces(
    NOTATIONS,
    (notation) => this.#sources[notation]?.text,
    (notation, text) => {
      this.notation = notation;
      this.#use({ text, length: this.length });
    },
  );

  readonly #source = $derived(this.#sources[this.#notation] ?? EXAMPLES[this.#notation][0]);
  /** The text is read here and not by the worker, so that no earlier words stay on the page beside its error. */
  readonly #reading = $derived(catchInputError(() => readLanguage(this.#notation, this.text)));
  readonly query = new Query(languageTasks.projectLanguage, () =>
    this.#reading.problem
      ? undefined
      : { notation: this.#notation, text: this.text, length: this.length, budget: this.#budget },
  );
  /** Why the text has no words to show. */
  readonly error = $derived(this.#reading.problem ?? this.query.error);
  #latest = $state.raw<Projected>();

  readonly projection = $derived(['running', 'done'].includes(this.query.status) ? this.#latest : undefined);
  readonly isCurrent = $derived(this.projection !== undefined && this.projection === this.query.result);
  readonly isPlayable = $derived(
    this.projection?.dictionary !== undefined && this.projection.unknownCount === 0,
  );

  /** The value of the words known. While some are unknown, it only bounds W from below. */
  readonly value = new Query(hangmanTasks.solve, () => this.query.result?.dictionary);
  readonly d = undefined;
  readonly match = new HangmanMatch(this);

  /** Starts the searches. Call this while the component that shows them is initialised. */
  connect(): void {
    this.query.connect();
    this.value.connect();
    this.match.connect();
    $effect(() => {
      const { result } = this.query;
      if (result && result !== this.#latest) untrack(() => this.#receive(result));
    });
    $effect(() => {
      if (this.error) this.#latest = undefined;
    });
    $effect(() => {
      if (this.query.status !== 'running') return;
      const timer = setTimeout(() => {
        this.match.restart();
        this.#latest = undefined;
      }, MS_STALE);
      return () => clearTimeout(timer);
    });
  }

  #receive(projection: Projected): void {
    const awaited = this.#awaitedMatch;
    this.match.restart();
    [this.#latest, this.#awaitedMatch] = [projection, undefined];
    if (!awaited) return;
    const { problem } = catchInputError(() => (restoreWhole(this.match.saved, awaited), {}));
    this.problem = problem && `The saved game was dropped. ${problem}`;
  }

  get dictionary(): Dictionary {
    return this.#latest?.dictionary ?? NO_WORDS_YET;
  }

  get notation(): Notation {
    return this.#notation;
  }
  set notation(notation: Notation) {
    if (notation === this.#notation) return;
    this.#notation = notation;
    this.#endGame();
  }

  get work() {
    return this.#pieces[this.#notation];
  }

  get text(): string {
    return this.#source.text;
  }
  set text(text: string) {
    this.work.edit(() => this.#use({ text, length: this.length }));
  }

  get length(): number {
    return this.#source.length;
  }
  set length(length: number) {
    this.#use({ text: this.text, length });
  }

  get budget(): number {
    return this.#budget;
  }
  set budget(budget: number) {
    this.#budget = budget;
    this.#endGame();
  }

  open(source: Source): void {
    this.work.showExample(() => this.#use(source));
  }

  #use({ text, length }: Source): void {
    this.#sources = { ...this.#sources, [this.#notation]: { text, length } };
    this.#endGame();
  }

  #endGame(): void {
    this.#awaitedMatch = this.problem = undefined;
    this.match.restart();
  }

  readonly saved = saved(this, {
    notation: v.picklist(NOTATIONS),
    sources: holding(
      field(
        Sources,
        // The example on screen is saved too, as a later release may open on another.
        () => ({ ...this.#sources, [this.#notation]: { text: this.text, length: this.length } }),
        (sources) => (this.#sources = sources),
      ),
      this.#pieces,
    ),
    budget: wholeNumber(1, MAX_STEP_BUDGET),
    match: field(
      v.custom<unknown>((match) => v.is(this.match.saved.schema, match)),
      () => this.#awaitedMatch ?? this.match.saved.save(),
      (match) => ([this.#latest, this.#awaitedMatch] = [undefined, match]),
    ),
  });
}
