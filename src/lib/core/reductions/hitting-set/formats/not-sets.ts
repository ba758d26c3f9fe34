/** What is written like a set but may be something else: the universe, a count, a matrix or a column of names. */
import { beginsWithCounts, isWhole, seriesOf, strayEntry, usesIn } from '../../../text/doubts.ts';
import { excerpt, faultAt } from '../../../text/lines.ts';
import type { TypedList } from '../../../text/typed-list.ts';
import type { WrittenSet } from './written.ts';

const UNIVERSE = /^(?:U|Ω|(?:the )?(?:universe|elements|ground set)(?: \p{L})?)$/iu;
const BRACES = 'put its elements in braces, as in {a, b}';

/** Whether all the other sets have names of one series, or none, and this one does not. */
function isOdd(set: WrittenSet, sets: readonly WrittenSet[]): boolean {
  const series = ({ name }: WrittenSet) => name && seriesOf(name);
  const others = new Set(sets.filter((other) => other !== set).map(series));
  return others.size === 1 && !others.has(series(set));
}

/** The line "U = {…}" before or after the sets, which lists all their elements. */
export function universeAmong(sets: readonly WrittenSet[]): WrittenSet | undefined {
  for (const set of sets.length > 1 ? [sets[0], sets[sets.length - 1]] : []) {
    const { name, line } = set;
    if (name === undefined) continue;
    const all = new Set(set.names);
    const outside = sets.flatMap(({ names }) => names).find((element) => !all.has(element));
    const isNamedSo = UNIVERSE.test(name);
    if (outside === undefined && isNamedSo) return set;
    if (outside === undefined && (isOdd(set, sets) || (set === sets[0] && /^[XV]$/.test(name))))
      throw faultAt(
        line,
        `“${excerpt(name)}” may be the list of all elements. If it is, call it U. If it is a set, name it like the others.`,
      );
    if (outside !== undefined && isNamedSo && (name.length > 1 || isOdd(set, sets)))
      throw faultAt(line, `“${name}” should list all the elements, but it lacks “${excerpt(outside)}”.`);
  }
  return undefined;
}

/** Sets are all named, each differently, or else none is. This also keeps out "k = 2" and "Note: …". */
export function requireClearNames(sets: readonly WrittenSet[]): void {
  const seen = new Set<string>();
  const uses = usesIn(sets);
  const unnamed = sets.find(({ name }) => name === undefined);
  sets.forEach((set, j) => {
    const { name, names, line, isBracketed } = set;
    if (name === undefined) return;
    const refuse = (cause: string) => faultAt(line, `“${excerpt(name)}” ${cause}`);
    const isStray = !isBracketed && (j === 0 || j === sets.length - 1) && isOdd(set, sets);
    if (!isBracketed && names.length === 1 && isWhole(names[0]) && (isStray || /^[kmn]$/i.test(name)))
      throw refuse(`looks like a number, not a set. Remove the line, or ${BRACES}.`);
    if (unnamed)
      throw refuse(
        `names a set, but line ${unnamed.line} has no name. Name every set or none, and put # before a title.`,
      );
    if (isStray && names.some((element) => /\p{L}{3}/u.test(element) && uses.get(element) === 1))
      throw refuse(`may begin a title or a remark. If it does, put # before it. If it is a set, ${BRACES}.`);
    if (seen.has(name)) throw refuse('is the name of two sets. Rename one.');
    // Sentences set what stands between dollar signs as a formula.
    if (name.includes('$')) throw refuse('has a dollar sign, which the name of a set cannot have.');
    seen.add(name);
  });
}

/** A row of a matrix or of costs repeats numbers, which a set has no reason to do. */
export function requireNoMatrix(sets: readonly WrittenSet[]): void {
  const advice = 'A matrix or a row of costs is not read: list the elements of each set, once each.';
  for (const { line, names } of sets) {
    const seen = new Set<string>();
    const twice = names.find((name) => isWhole(name) && seen.size === seen.add(name).size);
    if (twice) throw faultAt(line, `“${excerpt(twice)}” stands twice in this set. ${advice}`);
  }
  const rows = sets.map(({ names }) => names.join(''));
  const isMatrix = rows.every((row) => /^[01]{2,}$/.test(row) && row.length === rows[0].length);
  if (isMatrix && rows.some((row) => row[0] === '0') && new Set(rows).size > 1)
    throw faultAt(sets[0].line, `these lines look like rows of 0s and 1s. ${advice}`);
}

/** What the first or last item of every line may be, if it is not an element. */
function strayColumn(sets: readonly WrittenSet[]): string | undefined {
  if (sets.length < 2 || !sets.every(({ isBare, names }) => isBare && names.length > 1)) return undefined;
  if (sets.every(({ names }) => names.at(-1) === '0')) return 'the 0 on each line may only mark its end';
  const isUnsorted = sets.some(({ names }) => !(Number(names[0]) < Number(names[1])));
  if (isUnsorted && sets.every(({ names }) => names[0] === `${names.length - 1}`))
    return 'the first number on each line may be the size of its set';
  const uses = usesIn(sets);
  const [series, ...more] = new Set(sets.map(({ names }) => seriesOf(names[0])));
  const isName = ({ names: [first, ...rest] }: WrittenSet) =>
    uses.get(first) === 1 && rest.every((name) => seriesOf(name) !== series);
  if (more.length > 0 || !sets.every(isName)) return undefined;
  return 'the first item on each line may be a name, which needs a colon after it';
}

/** Lines with no brackets and no names do not say what they are, so any that may be something else is refused. */
export function requireOnlySets(sets: readonly WrittenSet[], list: TypedList): void {
  const doubt = ({ line, names }: WrittenSet, what: string) =>
    faultAt(
      line,
      `“${excerpt(names.join(' '))}” may be ${what}. If it is, put # before it. If it is a set, ${BRACES}.`,
    );
  const stray = strayEntry(sets, list) as WrittenSet | undefined;
  if (stray) throw doubt(stray, stray === sets[0] ? 'a title' : 'a remark');
  if (beginsWithCounts(sets)) throw doubt(sets[0], 'a count of what follows');
  // The OR-Library gives its counts, a row of costs, and then each set below its size.
  const isSize = ({ names }: WrittenSet, j: number) =>
    j % 2 === 1 || `${names}` === `${sets[j + 3]?.names.length}`;
  if (sets[0].isBare && sets.length === 2 * Number(sets[0].names[0]) + 2 && sets.slice(2).every(isSize))
    throw faultAt(
      sets[0].line,
      'this looks like counts, costs and sizes. Give only the sets, one on each line.',
    );
  const column = strayColumn(sets);
  if (column)
    throw faultAt(sets[0].line, `${column}. If it is an element, put each set in braces, as in {a, b}.`);
}
