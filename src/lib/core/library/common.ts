/** What every entry point exports: the error, random numbers, and the writers of figures. */
import * as v from 'valibot';
import { PALETTE } from '../figure/figure.ts';
import * as svg from '../figure/svg.ts';
import * as tikz from '../figure/tikz.ts';
import * as randomness from '../random.ts';
import { withArgumentChecks } from './argument-checks.ts';
import { finite, point, text } from './schemas.ts';

export type { Bounds, Watch } from '../bounds.ts';
export type { Figure } from '../figure/figure.ts';
export { InputError } from '../input-error.ts';
export type { Random } from '../random.ts';

const colour = v.picklist(Object.keys(PALETTE));
const size = v.optional(finite);
const paint = { fill: v.optional(colour), stroke: v.optional(colour), strokeWidth: size, opacity: size };
const shape = <Kind extends string>(kind: Kind, entries: v.ObjectEntries) =>
  v.object({ ...paint, dashes: v.optional(v.array(finite)), ...entries, kind: v.literal(kind) });
const anchor = v.optional(v.picklist(['start', 'middle', 'end']));

const figure = v.array(
  v.variant('kind', [
    shape('text', { ...point.entries, text, size: finite, fill: colour, anchor }),
    shape('box', { ...point.entries, width: finite, height: finite, radius: size }),
    shape('circle', { ...point.entries, radius: finite }),
    shape('line', { points: v.array(point) }),
    shape('curve', { points: v.strictTuple([point, point, point]) }),
  ]),
);

export const formatSvg = withArgumentChecks(svg.formatSvg, { figure, title: text });
export const formatTikz = withArgumentChecks(tikz.formatTikz, { figure });
export const seededRandom = withArgumentChecks(randomness.seededRandom, { seed: finite });
