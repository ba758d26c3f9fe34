import { sum } from 'd3-array';
import { InputError } from '../../input-error.ts';
import { requireReadableSize } from '../../text/decode.ts';
import { requireFileWithinLimits, type ParsedGraph } from './builder.ts';
import { GraphText } from './graph-text.ts';
import { guess } from './guess.ts';
import { edgeCount } from '../graph.ts';
import type { GraphFormatName } from './names.ts';
import { readAs } from './readers.ts';

export interface GraphReading extends ParsedGraph {
  /** The format's name, for people. */
  readonly format: string;
}

const NO_GRAPH = 'There is no graph to read.';

/**
 * Reads every graph in `text`, and throws if there is none. Without `format`, the content must fit only one reading.
 */
export function readGraphs(text: string, { format }: { format?: GraphFormatName } = {}): GraphReading[] {
  requireReadableSize(text.length);
  const source = new GraphText(text);
  if (!/^[^\S\r\n]*[^\s#]/m.test(source.text)) throw new InputError(NO_GRAPH);
  const read = format ? readAs(format, source) : guess(source);
  if (read.graphs.length === 0) throw new InputError(NO_GRAPH);
  requireFileWithinLimits(
    sum(read.graphs, ({ graph }) => graph.labels.length),
    sum(read.graphs, ({ graph }) => edgeCount(graph)),
  );
  return read.graphs.map((parsed) => ({ ...parsed, format: read.format }));
}
