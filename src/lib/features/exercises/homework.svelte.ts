import { untrack } from 'svelte';
import * as v from 'valibot';
import {
  EXERCISE_IDS,
  EXERCISES,
  pose,
  type ExerciseId,
  type ProblemOf,
} from '$lib/core/exercises/exercises';
import { ANSWERS, answersEntry, SavedAnswers, SavedAttempt } from '$lib/core/exercises/saved-answers';
import { plainSeed } from '$lib/core/exercises/seed';
import { field, saved, type Source } from '$lib/kit/saving/saved';
import { shelf } from '$lib/kit/saving/shelf.svelte';
import { catchInputError } from '$lib/kit/ui/catch-input-error';
import { Attempt } from './attempt.svelte';

const Id = v.picklist(EXERCISE_IDS);

type Attempts = { readonly [Id in ExerciseId]: Attempt<ProblemOf<Id>> };
type SavedAttempts = SavedAnswers['attempts'];

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

const saveAttempts = (attempts: Attempts, ids: readonly ExerciseId[] = EXERCISE_IDS): SavedAttempts =>
  Object.fromEntries(ids.map((id) => [id, attempts[id].saved.save()]).filter(([, attempt]) => attempt));

/** The entries that hold answers for a seed, newest first. There are several if a shelf was imported. */
const entriesFor = (seed: string) =>
  shelf.ofKind(ANSWERS).flatMap((entry) => {
    const { success, output } = v.safeParse(SavedAnswers, JSON.parse(entry.json));
    return success && plainSeed(output.seed) === plainSeed(seed)
      ? [{ entry, attempts: output.attempts }]
      : [];
  });

const shelvedFor = (seed: string): SavedAttempts =>
  Object.assign(
    {},
    ...entriesFor(seed)
      .map(({ attempts }) => attempts)
      .reverse(),
  );

/**
 * One student's seven exercises. The answers live on the shelf, and a change writes only its own exercise there.
 * Every tab follows the shelf, and a draft or a link fills only what the shelf lacks, so none can undo another's work.
 */
export class Homework {
  tab = $state<ExerciseId>('dominate');
  #seed = $state('1');
  attempts = $state.raw(this.#attemptsFor(this.#seed));

  get seed(): string {
    return this.#seed;
  }
  set seed(seed: string) {
    if (plainSeed(seed) !== plainSeed(this.#seed)) this.attempts = this.#attemptsFor(seed);
    this.#seed = seed;
    this.#follow(shelvedFor(seed));
  }

  /** Call while the page is being made. */
  connect(): void {
    $effect(() => {
      const shelved = shelvedFor(this.#seed);
      untrack(() => this.#follow(shelved));
    });
  }

  readonly #form = saved(
    this,
    {
      seed: SavedAnswers.entries.seed,
      tab: Id,
      attempts: field(v.record(Id, v.optional(SavedAttempt)), () => saveAttempts(this.attempts)),
    },
    { after: ({ attempts }, source) => this.#receive(attempts, source) },
  );
  readonly saved = {
    ...this.#form,
    onScreen: () => ({ seed: this.seed, tab: this.tab, attempts: saveAttempts(this.attempts, [this.tab]) }),
  };

  #attemptsFor(seed: string): Attempts {
    const attempt = (id: ExerciseId) =>
      new Attempt(
        () => pose(id, seed),
        () => this.#shelve(saveAttempts(this.attempts, [id])),
      );
    return Object.fromEntries(EXERCISE_IDS.map((id) => [id, attempt(id)])) as Attempts;
  }

  /** A damaged attempt on the shelf is passed over, so that the others still open. */
  #follow(shelved: SavedAttempts): void {
    for (const id of EXERCISE_IDS) {
      const { saved } = this.attempts[id];
      if (!isSame(shelved[id], saved.save())) catchInputError(() => (saved.restore(shelved[id]), {}));
    }
  }

  #shelve(changed: SavedAttempts): void {
    const { seed, tab } = this;
    const attempts = { ...saveAttempts(this.attempts), ...shelvedFor(seed), ...changed };
    const solved = EXERCISE_IDS.filter((id) => this.attempts[id].isSolved).length;
    const next = answersEntry(
      { seed, tab, attempts },
      `, ${solved} solved. The last one was “${EXERCISES[tab].name}”.`,
    );
    const [newest] = entriesFor(seed);
    if (newest) shelf.revise(newest.entry, next);
    else shelf.add(next);
  }

  #receive(given: SavedAttempts, source?: Source): void {
    // Fresh attempts take them first, so that one damaged attempt changes nothing.
    const trial = this.#attemptsFor(this.seed);
    for (const id of EXERCISE_IDS) trial[id].saved.restore(given[id]);
    const [offered, shelved] = [saveAttempts(trial), shelvedFor(this.seed)];
    const adopt = () => {
      this.#follow(offered);
      this.#shelve(offered);
    };
    if (source === 'file') return Object.keys(offered).length > 0 ? adopt() : undefined;

    this.#follow({ ...offered, ...shelved });
    const differs = (id: string) => shelved[id] && !isSame(shelved[id].answer, offered[id]?.answer);
    if (source !== 'link' || !Object.keys(offered).some((id) => offered[id]?.answer && differs(id))) return;
    const { seed } = this;
    shelf.notice = {
      text: 'The link’s answer differs from the one saved in this browser. You see the saved one.',
      action: { name: 'Use the link’s answer', run: () => ((this.seed = seed), adopt()) },
    };
  }
}
