/** One step of the edge colouring algorithm, for a page to show. */
import { colourEdges, EMPTY, type DraftWords, type ColouringMove } from './colouring.ts';
import { wordLengthFor } from './encoding.ts';
import type { SetFamily } from './set-family.ts';

export type ColouringStep = { readonly draft: DraftWords } & (
  ColouringMove | { readonly kind: 'instance' | 'memberships' | 'coloured' | 'words' }
);

export function colouringTrace(family: SetFamily): ColouringStep[] {
  const length = wordLengthFor(family);
  let draft: DraftWords = family.sets.map(() => Array<number>(length).fill(EMPTY));
  const steps: ColouringStep[] = [
    { kind: 'instance', draft },
    { kind: 'memberships', draft },
  ];
  colourEdges(family, length, (move, rows) => {
    // Steps share the rows that stay the same, or a large family would fill the memory.
    draft = draft.map((row, j) => (row.every((element, p) => element === rows[j][p]) ? row : [...rows[j]]));
    steps.push({ ...move, draft });
  });
  return [...steps, { kind: 'coloured', draft }, { kind: 'words', draft }];
}
