/** A student's answers as links, files and the shelf hold them. */
import * as v from 'valibot';
import { MAX_SEED_CHARACTERS } from '../limits.ts';
import { counted } from '../prose.ts';
import { WHOLE_STATE, type Entry } from '../saved/entry.ts';
import { Index } from '../saved/parts.ts';

export const ANSWERS = 'exercise answers';

export const SavedAttempt = v.object({
  answer: v.optional(v.unknown()),
  isChecked: v.boolean(),
  hintsTaken: Index,
  hint: Index,
});

/** The attempts are by the id of their exercise, and `tab` is the exercise that was open. */
export const SavedAnswers = v.object({
  seed: v.pipe(v.string(), v.maxLength(MAX_SEED_CHARACTERS)),
  tab: v.string(),
  attempts: v.record(v.string(), v.optional(SavedAttempt)),
});
export type SavedAnswers = v.InferOutput<typeof SavedAnswers>;

export function answersEntry(answers: SavedAnswers, about = ''): Entry {
  const begun = Object.values(answers.attempts).filter(Boolean).length;
  return {
    kind: ANSWERS,
    name: `Answers for “${answers.seed}”`,
    date: Date.now(),
    preview: { text: `${counted(begun, 'exercise')} begun${about}` },
    route: '/exercises',
    path: WHOLE_STATE,
    json: JSON.stringify(answers),
  };
}
