/**
 * From format 1 to today's. Each step matches only the part that it rewrites. What does not match is passed on
 * unchanged, so that the page's own validation refuses it and says why.
 */
import * as v from 'valibot';
import type { SavedWork, UpgradedWork } from '$lib/core/saved/file';
import { lecture } from './lecture';
import { paperStages } from './paper-stages';

const PAGES: Record<string, ((work: SavedWork) => UpgradedWork) | undefined> = {
  '/': paperStages,
  '/graph': paperStages,
  '/encode': paperStages,
  '/mirror': paperStages,
  '/proof': paperStages,
  '/lecture': lecture,
};

export const pageFromVersion1 = (work: SavedWork): UpgradedWork => PAGES[work.route]?.(work) ?? work;

const WholePage = v.looseObject({ kind: v.literal('page'), route: v.string(), content: v.unknown() });

export const entryFromVersion1 = (entry: unknown): unknown =>
  v.is(WholePage, entry)
    ? { ...entry, content: pageFromVersion1({ route: entry.route, state: entry.content }).state }
    : entry;
