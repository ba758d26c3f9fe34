/** The first release kept two drafts of each page in local storage: the latest, and the one that a link displaced. */
import { InputError } from '$lib/core/input-error';
import { CounterexamplesAndTests } from '$lib/features/assignment/counterexamples-and-tests.svelte';
import { DominatingSetStages } from '$lib/features/dominating-set/stages.svelte';
import { Homework } from '$lib/features/exercises/homework.svelte';
import { Theorem1 } from '$lib/features/greedy/theorem1.svelte';
import { Languages } from '$lib/features/languages/languages.svelte';
import { Lecture } from '$lib/features/lecture/lecture.svelte';
import { Reference } from '$lib/features/paper-index/reference.svelte';
import { Play } from '$lib/features/play/play.svelte';
import { Wordle } from '$lib/features/wordle/wordle.svelte';
import { readSharedDraft, writeSharedDraft } from '$lib/kit/saving/drafts';
import { restoreWhole, type Saveable } from '$lib/kit/saving/saved';
import { shelf } from '$lib/kit/saving/shelf.svelte';
import { wholePage } from '$lib/kit/saving/whole-page';
import { pageFromVersion1 } from './version1';
import { draftFromVersion1 } from './version1/draft';

interface Page {
  readonly route: string;
  readonly title: string;
  make(): Saveable;
}

const PAGES: Record<string, Page | undefined> = {
  home: { route: '/mirror', title: 'The home page', make: () => new DominatingSetStages() },
  reduction: { route: '/graph', title: 'The reduction', make: () => new DominatingSetStages() },
  greedy: { route: '/greedy', title: 'Greedy', make: () => new Theorem1() },
  play: { route: '/play', title: 'Play', make: () => new Play() },
  wordle: { route: '/wordle', title: 'Wordle', make: () => new Wordle() },
  languages: {
    route: '/languages',
    title: 'Languages',
    make: () => new Languages(new DominatingSetStages()),
  },
  counterexamples: {
    route: '/counterexamples',
    title: 'Counterexamples',
    make: () => new CounterexamplesAndTests(),
  },
  exercises: { route: '/exercises', title: 'Exercises', make: () => new Homework() },
  lecture: { route: '/lecture', title: 'The lecture', make: () => new Lecture() },
  index: { route: '/index', title: 'The index', make: () => new Reference() },
};

/** That release had no shelf, so the user's own graphs, words and texts in a draft are put on it now. */
function shelvePieces({ route, make }: Page, state: unknown): void {
  const { saved } = make();
  const entries = () => (saved.pieces ?? []).map(({ piece, path }) => piece.asEntry({ route, path }));
  const examples = entries();
  restoreWhole(saved, state);
  entries().forEach((entry, i) => entry && entry.json !== examples[i]?.json && shelf.add(entry));
}

/** `slot` is a page's name, such as `play`, or `play/displaced`. */
export function carryOver(slot: string, text: string): void {
  const [name, displaced] = slot.split('/');
  const page = PAGES[name];
  try {
    const saved = JSON.parse(text)?.state;
    if (!page || !saved) return;
    const { route } = page;
    const state = displaced
      ? pageFromVersion1({ route, state: saved }).state
      : draftFromVersion1(route, saved);
    if (displaced) shelf.add(wholePage(`${page.title}, before a link`, route, state));
    else if (!readSharedDraft(name)) writeSharedDraft(name, JSON.stringify(state));
    shelvePieces(page, state);
  } catch (error) {
    // A damaged draft is skipped. The first release could not open it either.
    if (!(error instanceof InputError || error instanceof SyntaxError)) throw error;
  }
}
