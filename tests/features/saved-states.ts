import { readFileSync } from 'node:fs';
import { restoreWhole } from '$lib/kit/saving/saved';
import { migrations } from '$lib/migrations';

/** The state of a saved file, in today's format. */
export const upgraded = ({ version, route, state }) => migrations.page({ route, state }, version).state;

/** What the first release saved for a page, in today's format. */
export const releasedState = (page) =>
  upgraded(JSON.parse(readFileSync(`tests/fixtures/saved/v1-${page}.json`, 'utf8')).file);

export const jsonOf = (state) => JSON.parse(JSON.stringify(state.saved.save()));

export function restored(state, json) {
  restoreWhole(state.saved, json);
  return state;
}
