// How long the page is held by the questions that it answers itself, and which of them it hands to a worker.
import { greatest, median, range } from 'd3-array';
import { importSource, timed } from './measure.js';

const lib = await importSource(
  'core/random',
  'core/graph/catalogue',
  'core/graph/random-regular',
  'core/hangman/game',
  'core/words/dictionary',
  'core/counterexamples/adversarial-family',
  'core/reductions/dominating-set/reduction',
  'core/reductions/wordle-domination/reduction',
  'features/graph/tasks',
  'features/greedy/tasks',
  'features/hangman/tasks',
  'features/wordle/tasks',
  'kit/query/task',
);
const { graphTasks, greedyTasks, hangmanTasks, wordleTasks } = lib;

const hangmanQuestions = (dictionary, game = lib.newGame(dictionary)) => [
  [hangmanTasks.solve, dictionary],
  [hangmanTasks.bestGuess, { game }],
  [hangmanTasks.bestGuess, { game, opponent: 'alphabetical' }],
  [hangmanTasks.rateReplies, { game, guess: 0 }],
  [hangmanTasks.rateTree, { game, path: [] }],
  [hangmanTasks.playToTheEnd, { dictionary, guesses: [] }],
  [hangmanTasks.duel, { dictionary, guesses: [...dictionary.symbols.keys()], opponent: 'alphabetical' }],
];

function wordleQuestions(dictionary) {
  const position = {
    dictionary,
    feasibleOnly: false,
    words: lib.allWords(dictionary),
    preferred: [0],
    guess: 0,
  };
  return Object.values(wordleTasks).map((task) => [task, position]);
}

const onCubic = (graph) => [
  [graphTasks.dominate, graph],
  ...hangmanQuestions(lib.dominatingSet.encode(graph)),
];
const onQuartic = (graph) => [
  [graphTasks.dominate, graph],
  ...wordleQuestions(lib.wordleDomination.encode(graph)),
];

const random = lib.seededRandom(1);
function randomWords(count, length, symbols) {
  const word = () => range(length).map(() => `${Math.floor(random() * symbols)}`);
  return lib.dictionaryOf(range(count).map(word));
}
const shapes = (counts) =>
  counts.flatMap((count) =>
    [2, 3, 8, 20, 40].flatMap((length) =>
      [2, 6, 26, 128].map((symbols) => randomWords(count, length, symbols)),
    ),
  );

const GROUPS = {
  'cubic catalogue': lib.CUBIC_CATALOGUE.flatMap(({ drawing }) => onCubic(drawing.graph)),
  '4-regular catalogue': lib.QUARTIC_CATALOGUE.flatMap(({ drawing }) => onQuartic(drawing.graph)),
  'Theorem 1': [
    ...[1, 4, 20, 50, lib.MAX_M].map((m) => hangmanQuestions(lib.adversarialFamily(m)).at(-1)),
    [greedyTasks.familyValues, 25],
    [greedyTasks.familyValues, lib.MAX_M],
  ],
  'random cubic graphs': [24, 30, 40, 100, 200].flatMap((n) => onCubic(lib.randomRegularGraph(n, 3, random))),
  'random Hangman': shapes([50, 100, 250]).flatMap((dictionary) => hangmanQuestions(dictionary)),
  'random Wordle': shapes([30, 100]).flatMap(wordleQuestions),
};

function measure([task, input]) {
  // Another dictionary in between, so that no answer is remembered.
  const other = lib.adversarialFamily(2);
  hangmanTasks.solve.run(other);
  wordleTasks.wordleValue.run({ dictionary: other, feasibleOnly: false });
  return timed(() => ({ name: task.name, isAnswered: lib.runAtOnce(task, input) !== undefined }));
}

console.log('CPU milliseconds on the page, whether it answers or gives up.');
console.log(['inputs', 'questions', 'to a worker', 'median', 'worst', 'worst task'].join('\t'));
for (const [group, questions] of Object.entries(GROUPS)) {
  const runs = questions.map(measure);
  const worst = greatest(runs, ({ seconds }) => seconds);
  const times = [median(runs, ({ seconds }) => seconds), worst.seconds].map((time) =>
    (1000 * time).toFixed(1),
  );
  const handedOn = runs.filter(({ isAnswered }) => !isAnswered).length;
  console.log([group, runs.length, handedOn, ...times, worst.name].join('\t'));
}
