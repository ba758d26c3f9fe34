import * as v from 'valibot';
import { parseInputWord, parseMachine } from '$lib/core/languages/formats/machine';
import { Index, wholeNumber } from '$lib/core/saved/parts';
import { EXAMPLES, type LanguageExample } from '$lib/core/languages/examples';
import { primed, valueBetween } from '$lib/core/languages/lemma13';
import { Simulator, type Acceptance } from '$lib/core/languages/run';
import { MAX_STEP_BUDGET } from '$lib/core/limits';
import { catchInputError } from '$lib/kit/ui/catch-input-error';
import { Query } from '$lib/kit/query/query.svelte';
import { languageTasks } from './tasks';
import type { Timeline } from '$lib/kit/timeline/timeline';
import { field, holding, saved } from '$lib/kit/saving/saved';
import { languagePieces } from './language-work';

const Kind = v.picklist(['automaton', 'turing']);
export type MachineKind = v.InferOutput<typeof Kind>;
const Watched = v.picklist(['original', 'primed']);
type Watched = v.InferOutput<typeof Watched>;
/** A kind that is left out shows its first example. */
const Sources = v.record(Kind, v.object({ text: v.string(), word: v.string() }));

/** Showing a step replays the run from its start, so a longer run jumps from this step straight to its end. */
export const MOST_STEPS_SHOWN = 100_000;

const sourceOf = ({ text, words = [''] }: LanguageExample) => ({ text, word: words[0] });

/** Lemma 13: a machine C, a word w, the C′ built from them, and a run to step through. */
export class MembershipReduction implements Timeline {
  #kind = $state<MachineKind>('automaton');
  #sources = $state.raw<v.InferOutput<typeof Sources>>({});
  #watched = $state<Watched>('original');
  #step = $state(0);
  /** This is too few steps for the first Turing machine on purpose. It accepts once the user allows more. */
  budget = $state(1000);
  readonly #pieces = languagePieces(
    Kind.options,
    (kind) => this.#sources[kind]?.text,
    (kind, text) => {
      this.kind = kind;
      this.#use({ text, word: this.word });
    },
  );

  readonly #source = $derived(this.#sources[this.#kind] ?? sourceOf(EXAMPLES[this.#kind][0]));
  readonly reading = $derived(catchInputError(() => parseMachine(this.text, this.#kind === 'automaton')));
  readonly #instance = $derived.by(() => {
    const { machine } = this.reading;
    return catchInputError(() => ({
      value: machine && { machine, word: parseInputWord(machine, this.word) },
    }));
  });
  /** The machine C and the word w, or undefined if either cannot be read. */
  readonly instance = $derived(this.#instance.value);
  readonly problem = $derived(this.reading.problem ?? this.#instance.problem);
  readonly primed = $derived(this.instance && primed(this.instance.machine, this.instance.word));
  readonly runs = new Query(
    languageTasks.runLemma13,
    () => this.instance && { ...this.instance, budget: this.budget },
  );

  /** The machine on the tape, and its input. */
  readonly subject = $derived(
    this.#watched === 'primed' && this.primed
      ? { machine: this.primed.machine, word: [this.primed.machine.input[1]] }
      : this.instance,
  );
  readonly run = $derived(this.#watched === 'primed' ? this.runs.result?.onBeta : this.runs.result?.onWord);
  readonly last = $derived(Math.min(this.run?.steps ?? 0, MOST_STEPS_SHOWN));
  readonly isOver = $derived(this.run !== undefined && this.#step >= this.last);

  readonly #simulator = $derived(this.subject && new Simulator(this.subject.machine));
  readonly moment = $derived.by(() => {
    if (this.isOver) return this.run?.ending;
    return this.subject && this.#simulator?.moment(this.subject.word, this.run?.choices, this.step);
  });

  /** What C′ has said of each word. On β it has said nothing until the run is over. */
  readonly answers = $derived.by((): Record<'α' | 'β', Acceptance | 'running'> | undefined => {
    const { result } = this.runs;
    return result && { α: result.onAlpha.verdict, β: this.isOver ? result.onBeta.verdict : 'running' };
  });
  readonly dictionary = $derived.by(() => {
    const answers = Object.entries(this.answers ?? {});
    const answered = (...verdicts: string[]) =>
      answers.flatMap(([word, verdict]) => (verdicts.includes(verdict) ? word : []));
    return this.answers && { known: answered('accepted'), open: answered('running', 'unknown') };
  });
  readonly value = $derived(this.dictionary && valueBetween(this.dictionary.known, this.dictionary.open));

  constructor(kind: MachineKind = 'automaton', example?: LanguageExample) {
    this.#kind = kind;
    if (example) this.open(example);
  }

  /** Starts the searches. Call this while the component that shows them is initialised. */
  connect(): void {
    this.runs.connect();
  }

  get step(): number {
    return Math.min(this.#step, this.last);
  }
  set step(step: number) {
    this.#step = step;
  }

  get kind(): MachineKind {
    return this.#kind;
  }
  set kind(kind: MachineKind) {
    [this.#kind, this.#step] = [kind, 0];
  }

  get watched(): Watched {
    return this.#watched;
  }
  set watched(watched: Watched) {
    [this.#watched, this.#step] = [watched, 0];
  }

  get work() {
    return this.#pieces[this.#kind];
  }

  get text(): string {
    return this.#source.text;
  }
  set text(text: string) {
    this.work.edit(() => this.#use({ text, word: this.word }));
  }

  get word(): string {
    return this.#source.word;
  }
  set word(word: string) {
    this.#use({ text: this.text, word });
  }

  open(example: LanguageExample): void {
    this.#use(sourceOf(example));
  }

  /** Goes to the end of the run, even one that is still being computed. */
  finish(): void {
    this.#step = MOST_STEPS_SHOWN;
  }

  #use(source: { text: string; word: string }): void {
    this.#sources = { ...this.#sources, [this.#kind]: source };
    this.#step = 0;
  }

  readonly saved = saved(this, {
    kind: Kind,
    sources: holding(
      field(
        Sources,
        () => ({ ...this.#sources, [this.#kind]: this.#source }),
        (sources) => (this.#sources = sources),
      ),
      this.#pieces,
    ),
    budget: wholeNumber(1, MAX_STEP_BUDGET),
    watched: Watched,
    step: field(
      Index,
      () => this.#step,
      (step) => (this.#step = step),
    ),
  });
}
