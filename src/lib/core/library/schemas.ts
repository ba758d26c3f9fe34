/** What the arguments of several subjects must look like. */
import * as v from 'valibot';
import { edgesOf, graphFromEdges, type Graph } from '../graph/graph.ts';
import type { Game } from '../hangman/game.ts';
import { areDistinct, Labels } from '../saved/parts.ts';
import type { Dictionary } from '../words/dictionary.ts';
import { demand, once } from './argument-checks.ts';

export const text = v.string();
export const finite = v.pipe(v.number(), v.finite());
export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const counts = v.array(count);
export const flag = v.optional(v.boolean());
export const random = v.function();
export const point = v.object({ x: finite, y: finite });

export const options = (entries: v.ObjectEntries) => v.optional(v.partial(v.object(entries)));
export const watching = { timeLimit: v.number(), onProgress: v.function() };
export const watch = options(watching);
export const coverWatch = options({ ...watching, onSolution: v.function() });

const areBelow = (numbers: readonly number[], end: number) =>
  numbers.every((n) => Number.isInteger(n) && n >= 0 && n < end);

/** Checks that each of `numbers` is an index into `items`. */
export const demandIn = (items: readonly unknown[], noun: string, numbers: readonly number[]): void =>
  demand(areBelow(numbers, items.length), `A ${noun} must be a number from 0 to ${items.length - 1}.`);

/** Checks that `words` are distinct indices into the dictionary's words. */
export function demandWords(dictionary: Dictionary, words: readonly number[]): void {
  demandIn(dictionary.words, 'word', words);
  demand(areDistinct(words), 'A word is listed twice.');
}

export const labels = Labels;

/** The numbers inside are checked separately by `areBelow`, which is many times faster than a schema for each. */
const rows = v.array(v.custom<number[]>(Array.isArray, 'Expected an array of numbers.'));

export const haveSameMembers = (a: Graph['neighbours'], b: Graph['neighbours']): boolean =>
  a.length === b.length && a.every((row, i) => row.toSorted().join() === b[i].toSorted().join());

export const graph = once(
  v.pipe(
    v.object({ labels, neighbours: rows }, 'A graph has labels and neighbours.'),
    v.check(
      (g) =>
        g.neighbours.length === g.labels.length &&
        g.neighbours.every((list) => areBelow(list, g.labels.length)) &&
        haveSameMembers(g.neighbours, graphFromEdges(g.labels, edgesOf(g)).neighbours),
      'Each vertex must list other vertices, once each, that list it in turn.',
    ),
  ),
);

export const drawing = v.pipe(
  v.object({ graph: graph as v.GenericSchema<Graph>, positions: v.array(point) }),
  v.check((d) => d.positions.length === d.graph.labels.length, 'Each vertex needs one position.'),
);

export const dictionary = once(
  v.pipe(
    v.object({ symbols: labels, words: rows }, 'A dictionary has symbols and words.'),
    v.check(({ words }) => words.length > 0, 'The dictionary has no words.'),
    v.check(({ words }) => words.every((w) => w.length === words[0].length), 'Its words differ in length.'),
    v.check((d) => d.words.every((w) => areBelow(w, d.symbols.length)), 'A word has an unknown symbol.'),
    v.check(({ words }) => areDistinct(words.map((w) => w.join())), 'A word is listed twice.'),
  ),
) as v.GenericSchema<Dictionary>;

export const mask = v.array(v.nullable(count));
export const turn = v.object({ guess: count, positions: counts });

const hasWordsLeft = ({ dictionary, words }: Pick<Game, 'dictionary' | 'words'>) =>
  words.length > 0 && areDistinct(words) && areBelow(words, dictionary.words.length);

const fitsDictionary = ({ dictionary: { symbols, words }, ...game }: Game) =>
  game.mask.length === words[0].length &&
  areBelow([...game.mask.filter((s) => s !== null), ...game.turns.map((t) => t.guess)], symbols.length);

export const game = once(
  v.pipe(
    v.object({ dictionary, turns: v.array(turn), words: counts, mask, misses: count }, 'Expected a game.'),
    v.check((g) => hasWordsLeft(g) && fitsDictionary(g), 'The game does not fit its dictionary.'),
  ),
);

export const wordleTurn = v.object({ guess: count, marking: v.pipe(text, v.regex(/^[GY-]*$/)) });

export const wordleGame = v.pipe(
  v.object({ dictionary, turns: v.array(wordleTurn), words: counts }, 'Expected a game of Wordle.'),
  v.check(
    (g) => hasWordsLeft(g) && g.turns.every((t) => g.dictionary.words[t.guess]?.length === t.marking.length),
    'The game does not fit its dictionary.',
  ),
);
