/** The pictures that introduce encodings, each with its sentence: a vertex's word, and a hit that leaves several. */
import type { Drawing } from '../../../graph/drawing.ts';
import { sceneOf } from '../../../graph/scene.ts';
import { inLabelOrder, nameOfOrder } from '../../../label-order.ts';
import { allWords } from '../../../words/dictionary.ts';
import type { Illustration } from '../../argument.ts';
import { letters, say, words } from '../../sentence.ts';
import { encodedDictionary, sortedEncoding, type Encoding } from '../encoding.ts';

type Picture = Omit<Illustration, 'status'>;

/** The word of `v` in the sorted encoding. */
export function sortedWordPicture(drawing: Drawing, v: number): Picture {
  const { graph } = drawing;
  const encoding = sortedEncoding(graph);
  return {
    sentence: say`Vertex ${letters(v)} has the neighbours ${letters(...encoding[v])}, so its word is ${words(v)}. Here the neighbours are in ${nameOfOrder(graph.labels)}.`,
    dictionary: encodedDictionary(graph, encoding),
    marks: { spoken: [v], isUncoloured: true },
    scene: sceneOf(
      drawing,
      (u) => {
        if (u === v) return { role: 'selected', description: 'picked' };
        return encoding[v].includes(u) ? { role: 'reached', description: 'a neighbour' } : {};
      },
      (edge) => (edge.includes(v) ? { role: 'selected' } : {}),
    ),
    legend: { selected: 'the vertex', reached: 'its neighbours' },
  };
}

/**
 * A hit in position 2 on the first letter of the alphabet. In the sorted encoding that letter comes second in the
 * words of all its neighbours. The picture shows that encoding, unless it is given a `proper` one.
 */
export function secondPositionPicture(drawing: Drawing, proper?: Encoding): Picture {
  const { graph } = drawing;
  const dictionary = encodedDictionary(graph, proper ?? sortedEncoding(graph));
  const [first] = inLabelOrder(graph.labels);
  const left = allWords(dictionary).filter((w) => dictionary.words[w][1] === first);
  const hit = say`a hit on ${letters(first)} in position 2`;
  const role = proper ? 'survivor' : 'faulty';
  return {
    sentence: proper
      ? say`In a proper order, ${hit} leaves only ${words(...left)}. The guesser knows the word.`
      : say`In ${nameOfOrder(graph.labels)}, ${hit} leaves ${words(...left)}. The setter can go on cheating.`,
    dictionary,
    marks: { left, found: [null, first], isUncoloured: true },
    scene: sceneOf(drawing, (v) => {
      if (v === first) return { role: 'hit', badge: 'hit', description: 'the hit' };
      return left.includes(v) ? { role, description: 'its word still fits' } : {};
    }),
    legend: { hit: 'the hit', [role]: 'its word still fits' },
  };
}
