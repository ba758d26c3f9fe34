/** graph6 and sparse6 codes, one a line, as nauty's programs print them. */
import { sum } from 'd3-array';
import { InputError } from '../../input-error.ts';
import { located, type Line } from '../../text/lines.ts';
import { requireFileWithinLimits, type ParsedGraph, type Recognised } from './builder.ts';
import { looksLikeGraph6, parseGraph6 } from './graph6.ts';
import { decodeSixBit } from './six-bit.ts';
import { parseSparse6 } from './sparse6.ts';
import { isWordy, skippedTitle, titleAbove } from './titles.ts';

const HEADER = /^>>(graph|sparse)6<</;
/** What geng prints around its output, which comes along when a terminal is copied. */
const REPORT = /^>[AZ] /;

const isCode = (text: string) => looksLikeGraph6(text) || /^:[?-~]+$/.test(text);

function partsOf(lines: readonly Line[]): { title: Line[]; codes: Line[] } {
  const all = lines
    .map(({ number, text }) => ({ number, text: text.replace(HEADER, '') }))
    .filter(({ text }) => text !== '' && !REPORT.test(text));
  const title = titleAbove(all, (text) => /\s/.test(text));
  return { title, codes: all.slice(title.length) };
}

/**
 * Says whether the lines are graph6 or sparse6 codes. Damaged codes count too, so that the error can say what is
 * wrong with them.
 */
export function isNautyStream(lines: readonly Line[]): boolean {
  const { title, codes } = partsOf(lines);
  return (
    HEADER.test(lines[0].text) ||
    (title.length === 0 && codes.every(({ text }) => /^:?[?-{}~]+$/.test(text))) ||
    (title.every(({ text }) => isWordy(text)) &&
      2 * sum(codes, ({ text }) => Number(isCode(text))) >= codes.length)
  );
}

export function parseNautyStream(lines: readonly Line[]): Recognised {
  const { title, codes } = partsOf(lines);
  const isSparse = ({ text }: Line) => text.startsWith(':');
  const orderOf = (line: Line) => {
    const code = line.text.replace(/^:/, '').slice(0, 8);
    return isCode(line.text) ? located(`Line ${line.number}`, () => decodeSixBit(code, 'graph6').order) : 0;
  };
  requireFileWithinLimits(sum(codes, orderOf));
  let edges = 0;
  const graphs = codes.map((line) =>
    located(`Line ${line.number}`, (): ParsedGraph => {
      const parsed = isSparse(line) ? parseSparse6(line.text) : { graph: parseGraph6(line.text), notes: [] };
      if (parsed.graph.labels.length === 0) throw new InputError('The graph has no vertices.');
      requireFileWithinLimits(0, (edges += sum(parsed.graph.neighbours, (list) => list.length) / 2));
      return parsed;
    }),
  );
  graphs[0]?.notes.push(...title.map(skippedTitle));
  return { format: codes.every(isSparse) ? 'sparse6' : 'graph6', graphs };
}
