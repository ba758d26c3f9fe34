import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { sum } from 'd3-array';
import { readGraphs, type GraphReading } from '../lib/core/graph/formats/read.ts';
import { describeLeftOut, readWordList, readWords } from '../lib/core/words/formats/read.ts';
import { decodeText, requireReadableSize } from '../lib/core/text/decode.ts';
import { edgeCount, type Graph } from '../lib/core/graph/graph.ts';
import { wordLength, type Dictionary } from '../lib/core/words/dictionary.ts';
import { InputError } from '../lib/core/input-error.ts';
import { counted, listed } from '../lib/core/prose.ts';
import { countedWithNames } from '../lib/core/text/lines.ts';
import type { GraphFormatName } from '../lib/core/graph/formats/names.ts';
import type { WordFormatName } from '../lib/core/words/formats/names.ts';
import type { Flags } from './options.ts';
import { note } from './output.ts';
import { current } from './terminal.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder.',
  EACCES: 'Permission is denied.',
};

/** A stream's size is not known in advance, so its bytes are counted, and reading stops at the limit. */
async function loadBytes(file: string): Promise<Buffer> {
  if (file !== '-') requireReadableSize((await stat(file)).size);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === '-' ? current.terminal.readInput() : createReadStream(file)) {
    requireReadableSize((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function loadText(file: string): Promise<string> {
  try {
    return decodeText(await loadBytes(file));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const name = file === '-' ? 'standard input' : file;
    throw new InputError(`Cannot read ${name}. ${CAUSES[code] ?? message}`);
  }
}

/** Says in one line what was read, so that a misreading shows at once, and then what was assumed or left out. */
export function noteRead(what: string, notes: Iterable<string> = []): void {
  [`Read ${what}.`, ...notes].forEach(note);
}

function describeGraphs(readings: readonly GraphReading[]): string {
  const [{ graph, format }] = readings;
  if (readings.length > 1) return `${counted(readings.length, 'graph')}, as ${format}`;
  return `${countedWithNames(graph.labels, 'vertex', 'vertices')} and ${counted(edgeCount(graph), 'edge')}, as ${format}`;
}

function describeWords(dictionaries: readonly Dictionary[]): string {
  const lengths = dictionaries.map((dictionary) => `${wordLength(dictionary)}`);
  const count = sum(dictionaries, ({ words }) => words.length);
  return `${counted(count, 'word')} of ${lengths.length > 1 ? 'lengths' : 'length'} ${listed(lengths)}`;
}

/** Every graph in the file, or only the one that `--graph` chooses. */
export async function loadReadings(file: string, { graph: chosen, format }: Flags): Promise<GraphReading[]> {
  const all = readGraphs(await loadText(file), { format: format as GraphFormatName });
  if (chosen !== undefined && chosen > all.length) {
    throw new InputError(`There is no graph ${chosen}: the input holds ${counted(all.length, 'graph')}.`);
  }
  const readings = chosen === undefined ? all : [all[chosen - 1]];
  noteRead(describeGraphs(readings), new Set(readings.flatMap(({ notes }) => notes)));
  return readings;
}

export function requireOneGraph({ length }: readonly GraphReading[]): void {
  if (length > 1)
    throw new InputError(`The input holds ${counted(length, 'graph')}. Choose one with --graph N.`);
}

export async function loadGraph(file: string, flags: Flags): Promise<Graph> {
  const readings = await loadReadings(file, flags);
  requireOneGraph(readings);
  return readings[0].graph;
}

/** A dictionary for each length in the file, shortest first. */
export async function loadDictionaries(
  file: string,
  { format }: Pick<Flags, 'format'>,
): Promise<Dictionary[]> {
  const { byLength, leftOut, notes } = readWordList(await loadText(file), {
    format: format as WordFormatName,
  });
  noteRead(describeWords([...byLength.values()]), [...notes, ...leftOut.map(describeLeftOut)]);
  return [...byLength.values()];
}

export async function loadDictionary(file: string, { length, format }: Flags): Promise<Dictionary> {
  const { dictionary, notes } = readWords(await loadText(file), { length, format: format as WordFormatName });
  noteRead(describeWords([dictionary]), notes);
  return dictionary;
}
