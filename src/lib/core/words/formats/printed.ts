/** A collection as a program prints it: Java's `[cat, dog]`, or Python's `['cat', 'dog']` and `{'cat', 'dog'}`. */
import { InputError } from '../../input-error.ts';
import type { Line } from '../../text/lines.ts';
import { MOST_HEADING_ROWS, unquoted } from './table.ts';
import { REASONS, type WordTally } from './tally.ts';

/** Any heading, and what stands between the brackets. */
const PRINTED = /^([^[\]{}]*)[[{]([^[\]{}]*)[\]}][;.]?$/;

const partsOf = (lines: readonly Line[]) =>
  PRINTED.exec(lines.map(({ text }) => text.trim()).join('\n'))?.slice(1);

/**
 * Recognises a printed collection. Text with colons, or a bare list in double quotes, is JSON instead, and `[cat]` is a word
 * of one symbol.
 */
export function isPrinted(lines: readonly Line[]): boolean {
  if (!/[\]}][;.]?$/.test(lines.at(-1)?.text.trimEnd() ?? '')) return false;
  const [lead, list] = partsOf(lines) ?? [];
  if (list === undefined || !list.includes(',') || /^\s*\d+\s*,|:/.test(list)) return false;
  if (/^\s*"/.test(list) && !/[:=] ?$/.test(lead)) return false;
  const above = lead.split('\n');
  const isLeadIn = /(^|[:=] ?)$/.test(above.pop() ?? '');
  return (
    isLeadIn &&
    above.length < MOST_HEADING_ROWS &&
    above.every((text) => /^[^,;]*( [^,;]*|:)$/.test(text.slice(0, 200)))
  );
}

export function parsePrinted(lines: readonly Line[], tally: WordTally): void {
  const [lead, list] = partsOf(lines) ?? [];
  if (list === undefined) throw new InputError('The text is not one list in brackets, such as [cat, dog].');
  const headings = lead.split('\n');
  for (const heading of headings.filter(Boolean)) tally.leaveOut(REASONS.heading, heading.trim());
  list.split('\n').forEach((text, i) => {
    const { number } = lines[headings.length - 1 + i];
    for (const entry of text.split(',')) tally.addTyped(unquoted(entry.trim()), number);
  });
}
