/**
 * The one place that knows what earlier releases saved. Links, files, drafts and the shelf all pass through here
 * before they are validated, so the rest of the code knows only today's shapes.
 */
import type { Migrations } from '$lib/core/saved/migrations';
import { entryFromVersion1, pageFromVersion1 } from './version1';

export const migrations: Migrations = {
  page: (work, version) => (version === 1 ? pageFromVersion1(work) : work),
  entry: (entry, version) => (version === 1 ? entryFromVersion1(entry) : [entry]),
};
