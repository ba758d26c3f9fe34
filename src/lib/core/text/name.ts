/** What counts as a name in a typed list, so that markup never becomes one. Any other name needs quotation marks. */
import { normalised } from './letters.ts';
import { excerpt, faultAt, singleSpaced } from './lines.ts';

const LETTER = String.raw`[\p{L}\p{N}\p{M}_\p{ExtPict}\p{EMod}\p{RI}\p{Join_Control}\u{E0020}-\u{E007F}]`;
/** Letters and digits in any script, as in "Zoë", "v_12", "New York", "O'Neil", "Jean-Luc", "2.5", "-3" and "x′". */
const BARE = new RegExp(String.raw`^(?:[-−](?=\d))?(?:${LETTER}+(?:(?:\. |[-.'’ ])${LETTER}+)*['’′]*)?`, 'u');
const QUOTED = /^(?:"((?:[^"]|"")*)"|['‘]([^'‘’]*)['’]|`([^`]*)`)$/;
const UNPRINTABLE = /[^\P{Cc}\t]|\uFFFD/u;

/** LaTeX's "$x_{12}$" is the name x_12. */
const withoutTex = (text: string) => text.replace(/^\$([^$]+)\$$/, '$1').replace(/_\{(\w+)\}/g, '_$1');

export const isQuoted = (written: string): boolean => QUOTED.test(written.trim());

/** Whether the text is a name as it stands, with no quotation marks. */
export const isBareName = (text: string): boolean => text !== '' && BARE.exec(text)?.[0] === text;

const shown = (character: string) =>
  /\p{C}|\uFFFD/u.test(character)
    ? `the character U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`
    : `“${character}”`;

/** The name that is written, without its quotation marks. A refusal names the line, the character and the cure. */
export function readName(written: string, line: number): string {
  if (/^\w+$/.test(written)) return written;
  const text = singleSpaced(written);
  const [unprintable] = UNPRINTABLE.exec(text) ?? [];
  if (unprintable) throw faultAt(line, `${shown(unprintable)} cannot be part of a name. Remove it.`);
  const quoted = QUOTED.exec(text);
  const name = quoted ? quoted.slice(1).join('').replaceAll('""', '"').trim() : withoutTex(text);
  if (name === '') throw faultAt(line, 'a name is empty.');
  if (quoted || isBareName(name)) return name;
  const [character] = name.slice(BARE.exec(name)?.[0].length).trimStart();
  if (character === '"')
    throw faultAt(line, `the quotation marks in “${excerpt(text)}” must stand at both ends of a name.`);
  throw faultAt(
    line,
    `${shown(character)} cannot be part of the name “${excerpt(name)}”. Remove it, or put the name in "double quotes".`,
  );
}

/** What "x1", "X1", "x_1", "x₁" and "x01" have in common. */
const likeness = (name: string) =>
  normalised(name, 'NFKC')
    .toLowerCase()
    .replace(/(?<=\p{L})_(?=\d)|(?<![\d.])0+(?=\d)/gu, '');

/** Refuses two spellings that may be one name or two, since people mean either. */
export function requireOneSpelling(names: Iterable<{ readonly name: string; readonly line: number }>): void {
  const spellings = new Map<string, string>();
  const seen = new Set<string>();
  for (const { name, line } of names) {
    if (seen.has(name)) continue;
    const known = spellings.get(likeness(name));
    if (known !== undefined) {
      const how = known.toLowerCase() === name.toLowerCase() ? 'in case' : 'in how they are written';
      throw faultAt(
        line,
        `“${excerpt(name)}” and “${excerpt(known)}” differ only ${how}. Spell them alike, or rename one.`,
      );
    }
    seen.add(name);
    spellings.set(likeness(name), name);
  }
}
