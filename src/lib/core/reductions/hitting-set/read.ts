/** A family of sets from text: typed, JSON, or a file of the PACE challenge. */
import { InputError } from '../../input-error.ts';
import { MAX_SETS_CHARACTERS } from '../../limits.ts';
import { formatNumber } from '../../prose.ts';
import { requireClearMarkers, skippedTitle } from '../../text/doubts.ts';
import { faultAt } from '../../text/lines.ts';
import { compareLabels } from '../../label-order.ts';
import { requireOneSpelling } from '../../text/name.ts';
import { readTypedList, type Reading } from '../../text/typed-list.ts';
import { jsonSets } from './formats/json.ts';
import { requireClearNames, requireNoMatrix, requireOnlySets, universeAmong } from './formats/not-sets.ts';
import { paceSets } from './formats/pace.ts';
import { typedSets } from './formats/typed.ts';
import { EMPTY_SET, type WrittenSet } from './formats/written.ts';
import type { SetFamily } from './set-family.ts';

function familyOf(written: readonly WrittenSet[]): SetFamily {
  const elements = [...new Set(written.flatMap(({ names }) => names))].sort(compareLabels);
  const numbers = new Map(elements.map((name, element) => [name, element]));
  const sets = written.map(({ names }) =>
    [...new Set(names)].map((name) => numbers.get(name) as number).sort((a, b) => a - b),
  );
  const names = written.flatMap(({ name }) => name ?? []);
  return names.length > 0 ? { elements, sets, names } : { elements, sets };
}

export function readSetsWithNotes(text: string): Reading<SetFamily> {
  if (text.length > MAX_SETS_CHARACTERS)
    throw new InputError(`A list of sets may have at most ${formatNumber(MAX_SETS_CHARACTERS)} characters.`);
  const json = jsonSets(text.replace(/^\uFEFF/, ''));
  const list = readTypedList(json ? '' : text);
  const pace = paceSets(list.items);
  const written = json ?? pace ?? typedSets(list);
  if (written.length === 0)
    throw new InputError('There are no sets. Write one on each line, such as “a b c”.');
  const empty = written.find(({ names }) => names.length === 0);
  if (empty) throw faultAt(empty.line, EMPTY_SET);
  if (pace) return { instance: familyOf(pace), notes: [] };

  const universe = universeAmong(written);
  const sets = written.filter((set) => set !== universe);
  requireClearNames(sets);
  requireNoMatrix(sets);
  requireOnlySets(sets, list);
  requireClearMarkers(list, sets);
  if (!json) requireOneSpelling(sets.flatMap(({ line, names }) => names.map((name) => ({ name, line }))));
  const notes = list.titles.map(skippedTitle);
  if (universe)
    notes.push(`Read “${universe.name}” on line ${universe.line} as the list of all elements, not as a set.`);
  return { instance: familyOf(sets), notes };
}

export const readSets = (text: string): SetFamily => readSetsWithNotes(text).instance;
