import * as v from 'valibot';
import { counted } from '../../prose.ts';
import { Index, Labels } from '../../saved/parts.ts';
import { countedWithNames } from '../../text/lines.ts';
import type { TypedInput } from '../reduction.ts';
import { readSetsWithNotes } from './read.ts';
import type { SetFamily } from './set-family.ts';

export const SETS_INPUT: TypedInput<SetFamily> = {
  read: (text) => readSetsWithNotes(text),
  describe: ({ elements, sets, names }) =>
    `${names ? countedWithNames(names, 'set') : counted(sets.length, 'set')}, made of ${countedWithNames(elements, 'element')}`,
  isSmall: ({ elements, sets }) => elements.length <= 40 && sets.length <= 100,
  schema: v.pipe(
    v.object({ elements: Labels, sets: v.array(v.array(Index)), names: v.optional(Labels) }),
    v.check(({ sets, names = sets }) => names.length === sets.length, 'Give a name for every set, or none.'),
    v.check(
      ({ elements, sets }) => sets.every((set) => set.every((e, i) => e < (set[i + 1] ?? elements.length))),
      'Each set must list the numbers of its elements in ascending order.',
    ),
  ),
};
