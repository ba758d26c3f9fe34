/** A page's whole state as an entry on the shelf. */
import { WHOLE_STATE, type Entry } from '$lib/core/saved/entry';

export const WHOLE_PAGE = 'page';

export const wholePage = (name: string, route: string, state: unknown, text = 'The whole page.'): Entry => ({
  kind: WHOLE_PAGE,
  name,
  date: Date.now(),
  preview: { text },
  route,
  path: WHOLE_STATE,
  json: JSON.stringify(state),
});
