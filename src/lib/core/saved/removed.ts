/** How much a change removed from some work. It compares JSON values, and so serves every kind of work. */
import { rollup, sum } from 'd3-array';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** What lies between the start and the end that the two texts share. */
function removedFromText(before: string, after: string): number {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end;
}

function removedFromList(before: readonly unknown[], after: readonly unknown[]): number {
  const [had, has] = [before, after].map((list) =>
    rollup(
      list,
      ({ length }) => length,
      (item) => JSON.stringify(item),
    ),
  );
  return sum(had, ([item, count]) => item.length * Math.max(0, count - (has.get(item) ?? 0)));
}

/** The number of characters that `before` has and `after` lacks. From "cat dog" to "cat" it is 4, and back it is 0. */
export function charactersRemoved(before: unknown, after: unknown): number {
  if (before === after || before === undefined) return 0;
  if (typeof before === 'string' && typeof after === 'string') return removedFromText(before, after);
  if (Array.isArray(before) && Array.isArray(after)) return removedFromList(before, after);
  if (isRecord(before) && isRecord(after))
    return sum(Object.keys(before), (key) => charactersRemoved(before[key], after[key]));
  return JSON.stringify(before).length;
}

/**
 * Whether a change took anything out of a list or a table, such as the moves of a game. Setting one value to
 * another, as by choosing a tab, does not count. `skipped` holds paths such as `/words` that are not looked at.
 */
export function hasLostItems(
  before: unknown,
  after: unknown,
  skipped: readonly string[],
  path = '',
): boolean {
  if (skipped.includes(path)) return false;
  if (Array.isArray(before)) return removedFromList(before, Array.isArray(after) ? after : []) > 0;
  if (!isRecord(before)) return after === undefined;
  const now = isRecord(after) ? after : {};
  return Object.keys(before).some((key) => hasLostItems(before[key], now[key], skipped, `${path}/${key}`));
}
