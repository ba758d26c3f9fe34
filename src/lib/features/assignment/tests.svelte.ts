import * as v from 'valibot';
import { expectedTrace, faultyTrace, type TestCase } from '$lib/core/assignment/cases';
import { COURSE_IDS, COURSES, presetOf, type CourseId } from '$lib/core/assignment/courses/courses';
import { diagnose } from '$lib/core/assignment/diagnose';
import { HIDDEN_TESTS, type HiddenTests } from '$lib/core/assignment/gradescope/autograder';
import { TEST_TIES, type HandoutTies, type Tally, type TestTies } from '$lib/core/assignment/handout';
import { observe } from '$lib/core/assignment/runs';
import { BUG_NAMES, faultsUnder, type Fault } from '$lib/core/assignment/setters';
import { TIE_RULES } from '$lib/core/hangman/greedy';
import { wholeNumber } from '$lib/core/saved/parts';
import { WordChoice } from '$lib/features/words';
import { Query } from '$lib/kit/query/query.svelte';
import { field, saved } from '$lib/kit/saving/saved';
import { catchInputError } from '$lib/kit/ui/catch-input-error';
import { LANGUAGE_IDS, LANGUAGES, type Language } from './languages';
import { assignmentTasks } from './tasks';

export const MAX_SEED = 1e9;

/** One case, as greedy and a program with one fault play it. */
function trialOf(test: TestCase, fault: Fault, ties: TestTies, tally?: Tally) {
  const faulty = faultyTrace(test, fault, ties, tally);
  const seen = observe(faulty, tally);
  const { departure } = diagnose(test.dictionary, seen, ties);
  return { test, fault, expected: expectedTrace(test, ties), faulty, seen, departure };
}
export type Trial = ReturnType<typeof trialOf>;

/** What an assistant has said of their assignment, the tests made for it, and the case that is being looked at. */
export class Tests {
  readonly words = new WordChoice('common', 4);
  /** Null means a course that we have no preset for, whose programs speak the line protocol. */
  #course = $state<CourseId | null>(null);
  className = $state('');
  #language = $state<Language>('java');
  build = $state(LANGUAGES.java.build);
  run = $state(LANGUAGES.java.run);
  ties = $state<TestTies>('alphabetical');
  fairOnly = $state(false);
  seed = $state(1);
  hidden = $state<HiddenTests>('none');
  /** The course's own files for the autograder, by name. They may hold a solution, so they never go into a link. */
  files = $state.raw<Record<string, string>>({});
  /** What is shown beside the steps. A course with a preset needs no example. */
  panel = $state<'example' | 'cases'>('example');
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
    this.handoutTies = COURSES[id].ties;
  }

  get language(): Language {
    return this.#language;
  }

  /** Choosing a language also sets each command that the user has not typed. */
  set language(id: Language) {
    this.#language = id;
    for (const step of ['build', 'run'] as const) {
      const usual = Object.values(LANGUAGES).map((each) => each[step]);
      if (['', ...usual].includes(this[step].trim())) this[step] = LANGUAGES[id][step];
    }
  }

  /** A handout that allows any largest family gets only the fair tests. */
  get handoutTies(): HandoutTies {
    return this.fairOnly ? 'any' : this.ties;
  }

  set handoutTies(ties: HandoutTies) {
    this.fairOnly = ties === 'any';
    if (ties !== 'any') this.ties = ties;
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
    program: field(
      v.optional(v.object({ language: v.picklist(LANGUAGE_IDS), build: v.string(), run: v.string() })),
      () => ({ language: this.#language, build: this.build, run: this.run }),
      (program) => {
        const { language, build, run } = program ?? { ...LANGUAGES.java, language: 'java' as const };
        [this.#language, this.build, this.run] = [language, build, run];
      },
    ),
    hidden: v.optional(v.picklist(HIDDEN_TESTS), 'none'),
    // A link without a panel was made to show a case.
    panel: v.optional(v.picklist(['example', 'cases']), 'cases'),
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
