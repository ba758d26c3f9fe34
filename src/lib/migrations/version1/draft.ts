import { shelf } from '$lib/kit/saving/shelf.svelte';
import { ownAnswers } from './exercises';
import { pageFromVersion1 } from './index';

/** A draft's state in today's format. Whatever in it now belongs on the shelf is put there. */
export function draftFromVersion1(route: string, state: unknown): unknown {
  const work = pageFromVersion1({ route, state });
  for (const entry of [...(work.entries ?? []), ...ownAnswers(work)]) shelf.add(entry);
  return work.state;
}
