import * as v from 'valibot';
import { expectedTrace, faultyTrace, type TestCase } from '$lib/core/assignment/cases';
import { COURSE_IDS, COURSES, presetOf, type CourseId } from '$lib/core/assignment/courses/courses';
import { diagnose } from '$lib/core/assignment/diagnose';
import {
  HANDOUT_TIES,
  TEST_TIES,
  type HandoutTies,
  type Tally,
  type TestTies,
} from '$lib/core/assignment/handout';
import { observe } from '$lib/core/assignment/runs';
import { BUG_NAMES, faultsUnder, type Fault } from '$lib/core/assignment/setters';
import { withCorrection, type TypedTurn } from '$lib/core/assignment/transcript/corrections';
import { pack } from '$lib/core/words/formats/packed';
import { wholeNumber } from '$lib/core/saved/parts';
import { dictionaryOf, type Dictionary } from '$lib/core/words/dictionary';
import { TIE_RULES } from '$lib/core/hangman/greedy';
import { Query } from '$lib/kit/query/query.svelte';
import { catchInputError } from '$lib/kit/ui/catch-input-error';
import { assignmentTasks } from './tasks';
import { TextSource } from '$lib/kit/import/text-source.svelte';
import { WordChoice } from '$lib/features/words';
import { field, holding, saved } from '$lib/kit/saving/saved';
import { textPiece } from '$lib/kit/saving/text-work';

export const MAX_SEED = 1e9;

/** One case, as greedy and a program with one fault play it. */
function trialOf(test: TestCase, fault: Fault, ties: TestTies, tally?: Tally) {
  const faulty = faultyTrace(test, fault, ties, tally);
  const seen = observe(faulty, tally);
  const { departure } = diagnose(test.dictionary, seen, ties);
  return { test, fault, expected: expectedTrace(test, ties), faulty, seen, departure };
}
export type Trial = ReturnType<typeof trialOf>;

/** A generated suite, and the case and the fault that are being looked at. */
export class Tests {
  readonly words = new WordChoice('common', 4);
  /** Null means a course that we have no preset for, whose staff fill in an adapter. */
  #course = $state<CourseId | null>('washington');
  className = $state<string>(COURSES.washington.className);
  ties = $state<TestTies>(COURSES.washington.ties);
  seed = $state(1);
  fairOnly = $state(false);
  #caseName = $state('by-count');
  #fault = $state<Fault>('by-count');

  readonly suite = new Query(assignmentTasks.generateSuite, () => {
    const { ties, seed, fairOnly } = this;
    return { source: this.words.dictionary, course: this.#course ?? undefined, ties, seed, fairOnly };
  });
  readonly tally = $derived(this.#course ? COURSES[this.#course].tally : undefined);
  readonly faults = $derived(faultsUnder(this.ties, this.tally));
  readonly target = $derived(
    catchInputError(() => ({ preset: this.#course ? presetOf(this.#course, this.className) : undefined })),
  );

  get course(): CourseId | null {
    return this.#course;
  }

  /** Choosing a course also sets its tie rule, and its class name unless the user has typed one. */
  set course(id: CourseId | null) {
    this.#course = id;
    if (!id) return;
    const isTyped = !['', ...COURSE_IDS.map((each) => COURSES[each].className)].includes(
      this.className.trim(),
    );
    if (!isTyped) this.className = COURSES[id].className;
    this.ties = COURSES[id].ties;
  }

  /** The chosen case and fault. If the suite no longer has that case, its first case is used. */
  readonly chosen = $derived.by(() => {
    const cases = this.suite.result?.cases ?? [];
    const test = cases.find(({ name }) => name === this.#caseName) ?? cases.at(0);
    const fault = this.faults.includes(this.#fault) ? this.#fault : (test?.catches[0] ?? this.faults[0]);
    return test && trialOf(test, fault, this.ties, this.tally);
  });

  choose(caseName: string, fault: Fault): void {
    [this.#caseName, this.#fault] = [caseName, fault];
  }

  readonly saved = saved(this, {
    words: this.words.saved,
    // A link without a course was made for the adapter.
    course: field(
      v.optional(v.picklist(COURSE_IDS)),
      () => this.#course ?? undefined,
      (id) => (this.#course = id ?? null),
    ),
    className: field(
      v.optional(v.string()),
      () => this.className || undefined,
      (name) => (this.className = name ?? ''),
    ),
    ties: v.picklist(TEST_TIES),
    seed: wholeNumber(0, MAX_SEED),
    fairOnly: v.boolean(),
    caseName: field(
      v.string(),
      () => this.#caseName,
      (name) => (this.#caseName = name),
    ),
    fault: field(
      v.picklist([...BUG_NAMES, ...TIE_RULES]),
      () => this.#fault,
      (fault) => (this.#fault = fault),
    ),
  });
}

const EXAMPLE_WORDS = dictionaryOf('bore dare free make tree'.split(' '));
const EXAMPLE = `guesses : 5
current : - - - -
Your guess? a
Sorry, there are no a's

guesses : 4
current : - - - -
Your guess? e
Yes, there is one e

guesses : 4
current : - - - e
Your guess? r
Yes, there is one r

guesses : 4
current : - - r e`;

/** A student's transcript, with the words and the tie rule that it is checked against. */
export class TranscriptCheck {
  readonly words = new WordChoice({ name: 'Example', dictionaries: [pack(EXAMPLE_WORDS)] }, 4);
  ties = $state<HandoutTies>('alphabetical');
  readonly transcript = new TextSource();
  readonly work = textPiece(
    'transcript',
    () => this.transcript.text,
    (text) => (this.transcript.text = text),
    [EXAMPLE],
  );

  readonly query = new Query(assignmentTasks.diagnoseTranscript, () => {
    const { text } = this.transcript;
    return text.trim() ? { list: this.words.list, text, ties: this.ties } : undefined;
  });

  constructor() {
    this.words.choose(this.words.list);
    this.transcript.text = EXAMPLE;
  }

  /** Replaces a turn of the transcript. Null leaves the turn out, and undefined restores it as it was read. */
  correct(number: number, turn?: TypedTurn | null): void {
    const text = withCorrection(this.transcript.text, number, turn);
    this.work.edit(() => (this.transcript.text = text));
  }

  open(name: string, dictionary: Dictionary, ties: HandoutTies, text: string): void {
    this.words.work.showExample(() => this.words.use(name, dictionary));
    this.ties = ties;
    this.work.showExample(() => void this.transcript.take(text));
  }

  readonly saved = saved(this, {
    words: this.words.saved,
    ties: v.picklist(HANDOUT_TIES),
    text: holding(
      field(
        v.string(),
        () => this.transcript.text,
        (text) => (this.transcript.text = text),
      ),
      { transcript: this.work },
    ),
  });
}
