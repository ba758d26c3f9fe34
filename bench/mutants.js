// How many wrong programs the default tests fail. The programs are mechanical mutations of three right ones, and
// played no part in making the tests. One that passes is tried on many more games, to tell whether it is wrong at all.
import { readFileSync } from 'node:fs';
import { range } from 'd3-array';
import { importSource, timed } from './measure.js';
import { mutantsOf } from './mutants/mutate.js';

const lib = await importSource(
  ...['generate', 'long-games', 'random-games', 'test-code'].map((name) => `core/assignment/${name}`),
  'core/words/english',
);

const SEEDS = [1, 2];
const FURTHER_GAMES = 10_000;
/** Large games take most of the time, so only one further game in this many may have over a hundred words. */
const LARGE_ONE_IN = 25;
/** Each program has the name of its tie rule. It is also held to these weaker rules, where `any` stands for --fair. */
const RULES = { alphabetical: ['any'], fewest: ['fewest-then-any', 'any'], rightmost: [] };

/** Gives the program's `start`, with a limit on the steps of its loops, or nothing if it does not compile. */
function compiled(code) {
  const limited = code
    .replace('export ', '')
    .replace(/(for|while) \(.*\) \{$/gm, '$& if (++steps > 5e6) throw 0;');
  try {
    return new Function(
      `'use strict'; let steps; ${limited}; return (...given) => ((steps = 0), start(...given));`,
    )();
  } catch {
    return undefined;
  }
}

/** The answers up to the one that spells the word. A crash is an answer that is never right. */
function answers(start, { words, length, guesses }) {
  const given = [];
  try {
    const guess = start([...words], length);
    for (const letter of guesses) {
      given.push(guess(letter));
      if (!given.at(-1).includes('-')) break;
    }
  } catch {
    given.push('crash');
  }
  return given.join();
}

const passes = (start, games) => games.every((game) => answers(start, game) === game.expected);

const made = new Map();

/** The fair tests are the same under every rule. */
function testsOf(ties, seed) {
  const key = `${ties} ${seed}`;
  const options = ties === 'any' ? { seed, fairOnly: true } : { seed, ties };
  if (!made.has(key))
    made.set(key, withAnswers(lib.generateSuite(lib.englishDictionary('common', 4), options)));
  return made.get(key);
}

function withAnswers(suite) {
  const named = suite.cases.map((test) => {
    const { words, turns } = lib.spelledCase(test, suite);
    const expected = turns.map(({ pattern, misses }) => `${pattern} ${misses}`).join();
    return { words, length: 4, guesses: turns.map(({ guess }) => guess), expected };
  });
  const long = suite.groups.flatMap(({ games }) => games);
  return { named, long: long.map((game) => ({ ...game, expected: lib.answersOf(game).join() })) };
}

/** Whether a rule with open ties allows these answers. It follows the program's own choices. */
function isAllowed(game, given, ties) {
  let [left, pattern, misses] = [lib.wordsInPlay(game), '-'.repeat(game.length), 0];
  return given.split(',').every((answer, turn) => {
    const letter = game.guesses[turn];
    const families = new Map();
    for (const word of left) {
      const key = word.includes(letter)
        ? [...word].map((own, p) => (own === letter ? own : pattern[p])).join('')
        : pattern;
      families
        .set(key, families.get(key) ?? [])
        .get(key)
        .push(word);
    }
    const worth = (key) => 100 * families.get(key).length - (ties === 'any' ? 0 : key.split(letter).length);
    [pattern] = answer.split(' ');
    left = families.get(pattern);
    if (!pattern.includes(letter)) misses++;
    return (
      left &&
      answer === `${pattern} ${misses}` &&
      [...families.keys()].every((key) => worth(key) <= worth(pattern))
    );
  });
}

const [small, large] = [lib.randomGames(1000, { mostWords: 100 }), lib.randomGames(1001)];
const further = range(FURTHER_GAMES).map((i) => (i % LARGE_ONE_IN ? small : large).next().value);

const { seconds } = timed(() => testsOf('alphabetical', SEEDS[0]));
console.log(`Making the default tests takes ${seconds.toFixed(1)} s.`);
console.log(`A program counts as failed only if it fails under each of the seeds ${SEEDS.join(', ')}.`);
console.log(
  ['program', 'tested for', 'mutants', 'right', 'wrong', 'named cases fail', 'all tests fail'].join('\t'),
);
for (const [rule, weaker] of Object.entries(RULES)) {
  const code = readFileSync(new URL(`mutants/${rule}.js`, import.meta.url), 'utf8');
  const right = compiled(code);
  const rightAnswers = further.map((game) => answers(right, game));
  // A student would notice a program that cannot play at all.
  const sample = { words: ['cool', 'good', 'hood', 'lazy', 'ox'], length: 4, guesses: [...'zoh'] };
  const mutants = mutantsOf(code)
    .map(({ change, code }) => ({ change, start: compiled(code) }))
    .filter(({ start }) => start && /^([a-z-]{4} \d+,?)+$/.test(answers(start, sample)));
  const differences = (start) =>
    further.map((game, i) => [i, answers(start, game)]).filter(([i, given]) => given !== rightAnswers[i]);

  for (const ties of [rule, ...weaker]) {
    const suites = SEEDS.map((seed) => testsOf(ties, seed));
    if (!suites.every(({ named, long }) => passes(right, [...named, ...long])))
      throw new Error(`The right program ${rule} fails the tests.`);
    const verdicts = new Map();
    const isWrong = ([i, given], key = `${i} ${given}`) =>
      ties === rule || verdicts.set(key, verdicts.get(key) ?? !isAllowed(further[i], given, ties)).get(key);
    const [counts, escapes] = [{ right: 0, wrong: 0, named: 0, failed: 0 }, []];
    for (const mutant of mutants) {
      const { start, change } = mutant;
      const fails = ({ named, long }) => !passes(start, named) || !passes(start, long);
      const failsFirst = !mutant.isRight && fails(suites[0]);
      if (failsFirst && suites.slice(1).every(fails)) counts.failed++;
      else {
        const wrongGames = (mutant.differences ??= differences(start)).filter((each) => isWrong(each)).length;
        // Each rule is weaker than the one before, so a program that is right stays right.
        mutant.isRight = wrongGames === 0 && !failsFirst;
        if (mutant.isRight) {
          counts.right++;
          continue;
        }
        escapes.push(
          `  passes under some seed, and is wrong in ${wrongGames} of ${FURTHER_GAMES} games: ${change}`,
        );
      }
      counts.wrong++;
      if (suites.every(({ named }) => !passes(start, named))) counts.named++;
    }
    console.log([[rule, ties, mutants.length, ...Object.values(counts)].join('\t'), ...escapes].join('\n'));
  }
}
