/** A lecture as a `.md` file: its document, under front matter that gives its graph, route and hidden slides. */
import { parse, type ParseError } from 'jsonc-parser';
import * as v from 'valibot';
import { joinDocument, splitDocument, type DocumentParts } from '../document/parts.ts';
import { readSections } from '../document/read.ts';
import { CUBIC_CATALOGUE } from '../graph/catalogue.ts';
import type { Drawing } from '../graph/drawing.ts';
import { isRegular } from '../graph/regularity.ts';
import { SavedDrawing, saveDrawing } from '../graph/saved-drawing.ts';
import { InputError } from '../input-error.ts';
import { listed } from '../prose.ts';
import { excerpt } from '../text/lines.ts';
import { fieldsOf, formatItems, itemsOf, scalarOf } from './front-matter.ts';
import { isForOtherProgram, translated } from './other-programs.ts';
import { withNamedPictures } from './pictures.ts';

export interface LectureFile {
  readonly parts: DocumentParts;
  readonly drawing?: Drawing;
  readonly route?: number;
  /** Slides that are shown or hidden whatever the route says, by id. */
  readonly ticks: Readonly<Record<string, boolean>>;
}

export interface LectureReading extends LectureFile {
  /** The id of the first slide that is not hidden. */
  readonly opening: string;
  /** What the reader left out. */
  readonly remarks: readonly string[];
}

const OUR_FIELD = /^(graph|route|hidden|shown)$/;

function formatGraph(drawing: Drawing): string {
  const json = JSON.stringify(saveDrawing(drawing));
  return CUBIC_CATALOGUE.find((named) => JSON.stringify(saveDrawing(named.drawing)) === json)?.name ?? json;
}

function parseGraph(value: string): Drawing {
  if (value.startsWith('{')) {
    const errors: ParseError[] = [];
    const { success, output } = v.safeParse(SavedDrawing, parse(value, errors, { allowTrailingComma: true }));
    if (success && errors.length === 0 && isRegular(output.graph, 3)) return output;
    throw new InputError('The graph at the top of the file is damaged, or is not 3-regular.');
  }
  const plain = (name: string) =>
    name
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[^a-z\d]/g, '');
  const named = CUBIC_CATALOGUE.find(({ name }) => plain(name) === plain(scalarOf(value)));
  if (named) return named.drawing;
  const names = CUBIC_CATALOGUE.map(({ name }) => `“${name}”`);
  throw new InputError(`There is no graph “${excerpt(value)}”. The choices are ${listed(names, Infinity)}.`);
}

function parseRoute(value: string): number {
  if (/^[1-9]\d{0,2}$/.test(scalarOf(value))) return Number(scalarOf(value));
  throw new InputError(`“route: ${excerpt(value)}” cannot be read. Give its minutes, as in “route: 50”.`);
}

export function formatLectureFile({ parts, drawing, route, ticks }: LectureFile): string {
  const ids = readSections(parts).map(({ id }) => id);
  const ticked = (name: string, isShown: boolean) => {
    const these = ids.filter((id) => ticks[id] === isShown);
    return these.length > 0 && `${name}: ${formatItems(these)}`;
  };
  const lines = [
    parts.frontMatter,
    drawing && `graph: ${formatGraph(drawing)}`,
    route && `route: ${route}`,
    ticked('hidden', false),
    ticked('shown', true),
  ];
  return joinDocument({ ...parts, frontMatter: lines.filter(Boolean).join('\n') });
}

/** Throws an InputError if there is no slide, or the graph or the route cannot be read. */
export function parseLectureFile(text: string): LectureReading {
  const written = splitDocument(text);
  const fields = fieldsOf(written.frontMatter);
  const valueOf = (name: string) => fields.findLast((field) => field.name === name)?.value;
  const [graph, route] = [valueOf('graph'), valueOf('route')];

  const pictures = new Map(written.pictures);
  const sources = written.sources.map((source) => withNamedPictures(source, pictures));
  // Every file that we save has a route, and may still have the front matter of the file that it began as.
  const isTranslated = route === undefined && isForOtherProgram(fields, sources);
  const slides = isTranslated ? translated(sources) : sources.map((source) => ({ source, isHidden: false }));
  if (slides.length === 0) throw new InputError('It has no slides.');

  const parts = {
    frontMatter: fields.flatMap(({ name, text }) => (OUR_FIELD.test(name) ? [] : [text])).join('\n'),
    sources: slides.map(({ source }) => source),
    pictures,
  };
  const ids = readSections(parts).map(({ id }) => id);
  const shown = itemsOf(valueOf('shown') ?? '');
  const hidden = [...itemsOf(valueOf('hidden') ?? ''), ...ids.filter((_, i) => slides[i].isHidden)];
  const unknown = [...shown, ...hidden].filter((id) => !ids.includes(id)).map((id) => `“${excerpt(id)}”`);

  return {
    parts,
    drawing: graph ? parseGraph(graph) : undefined,
    route: route ? parseRoute(route) : undefined,
    ticks: Object.fromEntries(
      ids.filter((id) => shown.includes(id) || hidden.includes(id)).map((id) => [id, !hidden.includes(id)]),
    ),
    opening: ids.find((id) => !hidden.includes(id)) ?? ids[0],
    remarks: [
      isTranslated && 'It was written for Marp or Slidev, whose styles and layouts are left out.',
      unknown.length > 0 && `It hides or shows ${listed(unknown)}, but no slide has such an id.`,
    ].filter((remark) => remark !== false),
  };
}
