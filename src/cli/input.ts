import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { readGraphs } from '../lib/core/formats/read-graph.ts';
import { readWords } from '../lib/core/formats/read-words.ts';
import { decodeText, requireReadableSize } from '../lib/core/formats/text.ts';
import type { Graph } from '../lib/core/graph/graph.ts';
import type { Dictionary } from '../lib/core/hangman/dictionary.ts';
import { InputError } from '../lib/core/input-error.ts';
import { counted } from '../lib/core/prose.ts';
import { note } from './output.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder.',
  EACCES: 'Permission is denied.',
};

/** A stream has no size to ask for, so it is dropped as soon as it passes the limit. */
async function loadBytes(file: string): Promise<Buffer> {
  if (file !== '-') requireReadableSize((await stat(file)).size);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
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
