/** Schemas and checks that many saved forms share. */
import * as v from 'valibot';

export const wholeNumber = (least = 0, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const Index = wholeNumber();

export const areDistinct = (items: readonly unknown[]): boolean => new Set(items).size === items.length;

/** Whether these are different members of a list of `count`. */
export const areDistinctBelow = (indices: readonly number[], count: number): boolean =>
  areDistinct(indices) && indices.every((index) => index < count);

export const Labels = v.pipe(
  v.array(v.string()),
  v.check((all) => areDistinct(all), 'No two labels may be the same.'),
);
