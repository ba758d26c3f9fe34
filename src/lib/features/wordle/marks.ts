import type { Word } from '$lib/core/words/dictionary';
import { GREEN, GREY, YELLOW, type Mark, type Marking } from '$lib/core/wordle/marking';

/** The marks are listed from best to worst. */
export const MARK_NAMES = { [GREEN]: 'green', [YELLOW]: 'yellow', [GREY]: 'grey' } as const;

export const markName = (marking: Marking, position: number) => MARK_NAMES[marking[position] as Mark];

/** "s grey, p yellow, …", for screen readers. */
export const describeMarks = (symbols: readonly string[], word: Word, marking: Marking): string =>
  word.map((symbol, p) => `${symbols[symbol]} ${markName(marking, p)}`).join(', ');
