/** The files of the PACE challenge: "p hs 6 4" promises elements from 1 to 6, and then 4 sets. */
import { counted } from '../../../prose.ts';
import { isWhole } from '../../../text/doubts.ts';
import { excerpt, faultAt, type Line } from '../../../text/lines.ts';
import type { WrittenSet } from './written.ts';

/** Returns nothing if there is no "p" line. */
export function paceSets(lines: readonly Line[]): WrittenSet[] | undefined {
  const header = lines.find(({ text }) => /^p\s+(?:hs\b|[a-z]{2,}\s+\d+\s+\d+$)/i.test(text));
  if (!header) return undefined;
  const [, elements, promised] = /^p\s+hs\s+(\d+)\s+(\d+)$/i.exec(header.text)?.map(Number) ?? [];
  if (elements === undefined) {
    throw faultAt(
      header.number,
      `“${excerpt(header.text)}” should be “p hs”, and then the numbers of elements and of sets.`,
    );
  }
  const sets = lines
    .filter((line) => line !== header && !/^c/i.test(line.text))
    .map(({ number: line, text }) => {
      const names = text.split(/\s+/);
      const stray = names.find((name) => !isWhole(name) || Number(name) < 1 || Number(name) > elements);
      if (stray !== undefined) {
        throw faultAt(
          line,
          `“${excerpt(stray)}” is not an element: the header promises numbers from 1 to ${elements}. A comment starts with c.`,
        );
      }
      return { line, names: names.map((name) => `${Number(name)}`), isBare: false, isBracketed: false };
    });
  if (sets.length === promised) return sets;
  throw faultAt(
    header.number,
    `the header promises ${counted(promised, 'set')}, and there ${sets.length === 1 ? 'is' : 'are'} ${sets.length}. If none is lost, correct the number.`,
  );
}
