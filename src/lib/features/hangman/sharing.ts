/** How the longest questions are shared among workers. Exact values are the same whoever finds them. */
import { range } from 'd3-array';
import { mergeRatings, type RatedFamily } from '$lib/core/hangman/advice';
import { mergeLengths, type LengthValues } from '$lib/core/hangman/by-length';
import type { Sharing } from '$lib/kit/query/shares';
import type { LengthsQuestion, RepliesQuestion } from './tasks';

/** One reply takes most of the time, and it can be searched in two ways, so a third worker would add little. */
const MOST_SHARES_OF_REPLIES = 2;

export const sharedReplies: Sharing<RepliesQuestion, RatedFamily[]> = {
  split(question, most) {
    const count = Math.min(most, MOST_SHARES_OF_REPLIES);
    return range(count).map((index) => ({ ...question, share: { index, count } }));
  },
  merge: mergeRatings,
  isFinal: (replies) => replies.every(({ value }) => value.exact),
};

/** The slowest word lengths are next to each other, so the lengths are dealt to the workers in turn. */
export const sharedLengths: Sharing<LengthsQuestion, LengthValues[]> = {
  split(question, most) {
    const count = Math.min(most, question.dictionaries.length);
    return range(count).map((index) => ({
      ...question,
      dictionaries: question.dictionaries.filter((_, i) => i % count === index),
    }));
  },
  merge: mergeLengths,
};
