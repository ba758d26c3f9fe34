/** Format 1 kept answers in the page's state, with those under other names "set aside". They are now on the shelf. */
import * as v from 'valibot';
import { answersEntry, SavedAnswers } from '$lib/core/exercises/saved-answers';
import type { SavedWork } from '$lib/core/saved/file';
import type { UpgradedWork } from '$lib/core/saved/migrations';

const Page = v.object({
  ...SavedAnswers.entries,
  setAside: v.optional(v.array(v.omit(SavedAnswers, ['tab'])), []),
});

export function exercises(work: SavedWork): UpgradedWork {
  const { success, output } = v.safeParse(Page, work.state);
  if (!success) return work;
  const { setAside, ...state } = output;
  return {
    ...work,
    state,
    entries: setAside.map((answers) => answersEntry({ ...answers, tab: 'dominate' })),
  };
}

/** The answers in a draft are the user's own, where those in a link may not be. */
export function ownAnswers({ route, state }: SavedWork) {
  const isBegun =
    route === '/exercises' && v.is(SavedAnswers, state) && Object.keys(state.attempts).length > 0;
  return isBegun ? [answersEntry(state)] : [];
}
