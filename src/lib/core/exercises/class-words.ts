/**
 * The words that settle what a class list's shape leaves open, as in a single column under "Name". They also keep
 * the columns that English headings have always given, since a name is a seed.
 */
import { range } from 'd3-array';
import type { Cells, Row } from '../text/rows.ts';
import { couldBeName } from './class-shape.ts';

const WHOLE_NAME = /^((full|student) ?)?names?$|^(students?|seeds?)$/i;
const PART_OF_NAME = /^(first|last|given|family|sur) ?names?$/i;
/** These headings count only if no column matches `WHOLE_NAME`, so that a list with such a column keeps its seeds. */
const OTHER_NAME =
  /^(student'?s? )?(first|last|given|family|fore|sur)( ?name(s|\(s\))?)?$|^(display|sortable|participant|student['’]s) name$|^((first|last|sur) ?(name)?[ /,]*){2}$/i;
const NAME_ABROAD =
  /^((vor|nach|familien)name|(pré)?nom|nombres?|apellido(s|\(s\))?|(cog|sobre)?nome|(voor|achter)?naam|\p{L}*na[mv]n|\p{L}*nimi|imię|nazwisko|jméno|příjmení|soyad.?|имя|фамилия|фио|όνομα|الاسم|שם|姓名|氏名|名前|[姓名]|이름|성명)( complet.?| de famille)?$/iu;
const OTHER_HEADING =
  /\b(id|e-?mail|number|no|user ?name|login|section|group|class|year|marks?|grades?|scores?|total)\b|^#$/i;
export const NOT_A_STUDENT =
  /^(points possible|(overall |class |group )?(average|mean|median|total)s?)(:.*)?$/i;
export const TEST_STUDENT = /^(student,? test|test,? student)$/i;

const is = (form: RegExp) => (cell: string) => form.test(cell.replaceAll('_', ' ').replace(/ ?:$/, ''));
const isNameHeading = (cell: string) =>
  [WHOLE_NAME, PART_OF_NAME, OTHER_NAME, NAME_ABROAD].some((form) => is(form)(cell));
const couldBePerson = ({ fields }: Row) => fields.every(couldBeName);

/** Student, Seed and Last are surnames too, so one such word does not make a header. */
export function saysName(row: Row, index: number, rows: readonly Row[]): boolean {
  const { fields, text } = row;
  if (!fields.some(isNameHeading)) return false;
  const headings = fields.filter((cell) => isNameHeading(cell) || is(OTHER_HEADING)(cell));
  if (headings.length > 1 || /name/i.test(text)) return true;
  if (fields.length > 1 && is(NAME_ABROAD)(headings[0])) return false;
  if (!couldBePerson(row)) return true;
  const isAlike = (other: Row) => couldBePerson(other) && other.fields.length === fields.length;
  if (index > 0 && rows.slice(0, index).some(isAlike)) return fields.length === 1 && index === 1;
  const readsAsName = text.includes(', ') || TEST_STUDENT.test(fields.join(' '));
  return !(fields.length === 2 && readsAsName && rows.every(couldBePerson));
}

/** The columns that the headings call names, if they leave no doubt. */
export function nameColumnsByHeading(headings: Cells, body: readonly Cells[]): number[] {
  const [whole, parts, others, abroad] = [WHOLE_NAME, PART_OF_NAME, OTHER_NAME, NAME_ABROAD].map((form) =>
    range(headings.length).filter((column) => is(form)(headings[column])),
  );
  const repeatsParts = (column: number) =>
    parts.length > 1 &&
    body.some((cells) => parts.every((part) => cells[part] && cells[column]?.includes(cells[part])));
  // Beside "Vorname", "Name" is only the surname.
  if (abroad.length + whole.length > 1 && abroad.length > 0)
    return [...abroad, ...whole].sort((a, b) => a - b).slice(0, 2);
  const columns =
    whole.length > 0 ? [...whole.filter((column) => !repeatsParts(column)), ...parts] : [...parts, ...others];
  return range(headings.length).filter((column) => columns.includes(column));
}
