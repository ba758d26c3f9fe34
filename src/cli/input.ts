import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { readGraphs } from '../lib/core/formats/read-graph.ts';
import { readWords } from '../lib/core/formats/read-words.ts';
import type { Graph } from '../lib/core/graph/graph.ts';
import type { Dictionary } from '../lib/core/hangman/dictionary.ts';
import { InputError } from '../lib/core/input-error.ts';
import { counted } from '../lib/core/prose.ts';
import { note } from './output.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text. Save it as UTF-8',
};

async function loadText(file: string): Promise<string> {
  try {
    const bytes = await (file === '-' ? buffer(process.stdin) : readFile(file));
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(
      `Cannot read ${file === '-' ? 'standard input' : file}: ${CAUSES[code] ?? message}.`,
    );
  }
}

export async function loadGraphs(file: string): Promise<Graph[]> {
  const readings = readGraphs(await loadText(file));
  for (const { notes } of readings) notes.forEach(note);
  return readings.map(({ graph }) => graph);
}

export async function loadGraph(file: string): Promise<Graph> {
  const graphs = await loadGraphs(file);
  if (graphs.length === 1) return graphs[0];
  throw new InputError(`The input holds ${counted(graphs.length, 'graph')}, and this command takes one.`);
}

export async function loadDictionary(file: string, length?: number): Promise<Dictionary> {
  const { dictionary, notes } = readWords(await loadText(file), { length });
  notes.forEach(note);
  return dictionary;
}
