import { AmbiguousGraphError } from '$lib/core/graph/formats/guess';
import type { GraphFormatName } from '$lib/core/graph/formats/names';
import type { PlacedGraph } from '$lib/core/graph/formats/builder';
import { readGraphs, type GraphReading } from '$lib/core/graph/formats/read';
import { drawAt, MAX_DRAWN_VERTICES, type Drawing } from '$lib/core/graph/drawing';
import { describeSize } from '$lib/core/graph/graph';
import { counted } from '$lib/core/prose';

export interface GraphSource {
  readonly text: string;
  readonly format?: GraphFormatName;
  /** The index of the graph to show, since a text may hold several. */
  readonly index: number;
}

interface GraphPreview extends Partial<Pick<GraphReading, 'format' | 'notes'>> {
  /** How many graphs the text holds. */
  readonly count: number;
  readonly drawing?: Drawing;
  /** Why this graph cannot be drawn. The text's other graphs may still be fine. */
  readonly refusal?: string;
  /** The graph that each format gives, when the text can be read in several ways. */
  readonly candidates?: readonly { name: GraphFormatName; size: string; drawing?: Drawing }[];
}

const drawn = ({ graph, positions }: PlacedGraph) =>
  graph.labels.length <= MAX_DRAWN_VERTICES ? drawAt(graph, positions) : undefined;

let latest: { text: string; format?: GraphFormatName; readings: GraphReading[] } | undefined;

/** Reads one graph of a text. The last text's graphs are cached, so that browsing them is quick. */
export function readGraph({ text, format, index }: GraphSource): GraphPreview {
  try {
    if (latest?.text !== text || latest.format !== format) {
      latest = { text, format, readings: readGraphs(text, { format }) };
    }
  } catch (error) {
    if (!(error instanceof AmbiguousGraphError)) throw error;
    const candidates = error.candidates.map(({ name, graphs: [first] }) => ({
      name,
      size: describeSize(first.graph),
      drawing: drawn(first),
    }));
    return { count: 0, candidates };
  }
  const reading = latest.readings[index];
  const preview = { count: latest.readings.length, format: reading.format, notes: reading.notes };
  const drawing = drawn(reading);
  if (drawing) return { ...preview, drawing };
  const order = counted(reading.graph.labels.length, 'vertex', 'vertices');
  return {
    ...preview,
    refusal: `This graph has ${order}, and the editor draws at most ${MAX_DRAWN_VERTICES}. The hangman-lab command takes larger ones.`,
  };
}
