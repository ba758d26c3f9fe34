/** What each name in `{{…}}` stands for in article.md. */
import { inlinesOfSentence, type Computed, type Values } from '$lib/core/document/values';
import { undominated } from '$lib/core/graph/graph';
import { mostWords } from '$lib/core/hangman/counting';
import { optimalValue } from '$lib/core/hangman/value';
import { InputError } from '$lib/core/input-error';
import { inLabelOrder } from '$lib/core/label-order';
import { lineIndex } from '$lib/core/reductions/argument';
import { encodedDictionary } from '$lib/core/reductions/dominating-set/encoding';
import { BROKEN_K33 } from '$lib/core/reductions/dominating-set/examples';
import { wordsWithout } from '$lib/core/reductions/guesses';
import { letters, say, words, type Named } from '$lib/core/reductions/sentence';
import { allWords, type Dictionary } from '$lib/core/words/dictionary';
import { definitions } from '$lib/features/document';
import type { Article } from './article.svelte';
import { finalGames, fiveWords } from './plan';
import { FIGURES, SECTIONS } from './text';

const names = (named: Named, dictionary: Dictionary): Computed => [{ type: 'names', named, dictionary }];

function found<T>(thing: T | undefined, name: string): T {
  if (thing === undefined) throw new InputError(`The article has no “${name}”.`);
  return thing;
}

/** `{{figure plan}}` is "Figure 3a", `{{section mirror}}` is "Section 8", and `{{line lemma10 one-word}}` is "line 5". */
const references = ({ cursors }: Article): Values => ({
  figure: (name) =>
    `Figure ${
      found(
        FIGURES.find((figure) => figure.name === name),
        name,
      ).number
    }`,
  section: (id) =>
    `Section ${
      found(
        SECTIONS.find((section) => section.id === id),
        id,
      ).number
    }`,
  line(names) {
    const [id, line] = names.split(' ');
    const { argument } = found(
      Object.values(cursors).find(({ argument }) => argument.id === id),
      id,
    );
    return `line ${lineIndex(argument, line) + 1}`;
  },
});

/** The examples that do not use the reader's graph. */
function examples({ english, family }: Article): Values {
  const improper = encodedDictionary(BROKEN_K33.drawing.graph, BROKEN_K33.encoding);
  /** `{{boxes 4 2}}` is the number of boxes for words of 4 letters, if the setter wins at 2 misses. */
  const boxes = (numbers: string) => {
    const [length, d] = numbers.split(' ').map(Number);
    return mostWords(length, d - 1);
  };
  return {
    'english-words': () => english.dictionary.words.length,
    'english-without': (letter) =>
      wordsWithout(english.dictionary, [english.dictionary.symbols.indexOf(letter)]).length,
    bait: () => names(letters(0), family.dictionary),
    'spare-words': () => names(words(...wordsWithout(family.dictionary, [0])), family.dictionary),
    'plan-misses': () => fiveWords().W,
    'plan-misses-and-one': () => fiveWords().W + 1,
    'plan-ends': () => finalGames(fiveWords().plan).length,
    // A sentence would shorten so long a list, and this one is needed whole.
    'improper-words': () =>
      allWords(improper).flatMap((word, i, all) =>
        inlinesOfSentence(
          say`${i === 0 ? '' : i === all.length - 1 ? ' and ' : ', '}${words(word)}`,
          improper,
        ),
      ),
    'improper-set': () => names(letters(0, 3), improper),
    'improper-guess': () => names(letters(0), improper),
    'improper-misses': () => optimalValue(improper),
    boxes,
    'boxes-and-one': (numbers) => boxes(numbers) + 1,
  };
}

/** The reader's graph. The questions ask about its first vertex and its last. */
function onTheGraph(article: Article): Values {
  const { stages } = article;
  const vertices = (...all: readonly number[]) => names(letters(...all), stages.dictionary);
  const last = () => stages.graph.labels.length - 1;
  const firstEdge = () => [0, stages.graph.neighbours[0][0]];
  const leastGamma = () => Math.ceil(stages.graph.labels.length / 4);
  return {
    vertices: () => stages.graph.labels.length,
    gamma: () => stages.solved?.smallest.length,
    value: () => stages.solved && stages.solved.smallest.length - 1,
    'least-gamma': leastGamma,
    'least-value': () => leastGamma() - 1,
    'first-vertex': () => vertices(0),
    'first-word': () => names(words(0), stages.dictionary),
    'first-sorted-word': () => names(words(0), article.alphabetical),
    'first-green': () => vertices(stages.dictionary.words[0][2]),
    'last-vertex': () => vertices(last()),
    'last-neighbours': () => vertices(...article.alphabetical.words[last()].slice(1)),
    'first-edge': () => vertices(...firstEdge()),
    'whether-first-edge-dominates'() {
      const left = undominated(stages.graph, firstEdge());
      return left.length > 0
        ? inlinesOfSentence(say`No. They leave ${letters(...left)} undominated.`, stages.dictionary)
        : 'Yes. Every other vertex is next to one of them.';
    },
    'whether-last-vertex-misses'() {
      const { graph, dictionary } = stages;
      const left = inLabelOrder(graph.labels, wordsWithout(dictionary, [last()]));
      return inlinesOfSentence(
        left.length > 0
          ? say`Yes. That leaves the words of ${letters(...left)}, the vertices that ${letters(last())} does not dominate.`
          : say`No. Vertex ${letters(last())} dominates the whole graph, so every word holds its letter.`,
        dictionary,
      );
    },
  };
}

export const articleValues = (article: Article): Values => ({
  ...definitions,
  ...references(article),
  ...examples(article),
  ...onTheGraph(article),
});
