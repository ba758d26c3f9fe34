/**
 * From format 1 to today's. Each step matches only the part that it rewrites. What does not match is passed on
 * unchanged, so that the page's own validation refuses it and says why.
 */
import * as v from 'valibot';
import { WHOLE_STATE } from '$lib/core/saved/entry';
import type { SavedWork } from '$lib/core/saved/file';
import type { UpgradedWork } from '$lib/core/saved/migrations';
import { encodings } from './encodings';
import { exercises } from './exercises';
import { expressionEntry, languages } from './expressions';
import { lecture } from './lecture';
import { paperStages } from './paper-stages';
import { setProof } from './set-proofs';

const PAGES: Record<string, ((work: SavedWork) => UpgradedWork) | undefined> = {
  '/': paperStages,
  '/graph': paperStages,
  '/encode': paperStages,
  '/mirror': paperStages,
  '/proof': paperStages,
  '/encodings': encodings,
  '/exercises': exercises,
  '/languages': languages,
  '/lecture': lecture,
};

export const pageFromVersion1 = (work: SavedWork): UpgradedWork =>
  /^\/(hitting-set|vertex-cover)\//.test(work.route) ? setProof(work) : (PAGES[work.route]?.(work) ?? work);

const WholePage = v.looseObject({ kind: v.literal('page'), route: v.string(), content: v.unknown() });

export function entryFromVersion1(entry: unknown): unknown[] {
  if (!v.is(WholePage, entry)) return [expressionEntry(entry)];
  const { state, entries = [] } = pageFromVersion1({ route: entry.route, state: entry.content });
  return [
    { ...entry, path: WHOLE_STATE, content: state },
    ...entries.map(({ json, ...part }) => ({ ...part, date: entry.date, content: JSON.parse(json) })),
  ];
}
