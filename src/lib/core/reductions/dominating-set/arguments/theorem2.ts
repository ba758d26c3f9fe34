import { isAtMost } from '../../../bounds.ts';
import { sceneOf } from '../../../graph/scene.ts';
import { counted } from '../../../prose.ts';
import { defineArgument, setterWinsIn, statusOf, type Crossing, type Illustration } from '../../argument.ts';
import { clashesAmong } from '../../clashes.ts';
import { greedyGuesses, playUntilHit, wordsWithout } from '../../guesses.ts';
import { agreeing, letters, say, words, type Sentence } from '../../sentence.ts';
import { dominationScene, mirrorScene, survivorScene } from '../mirror-scene.ts';
import { drawingOf, GAME_LEGEND, SET_LEGEND, type SolvedGraph } from './example.ts';
import { withoutProof } from './lemma10.ts';

const isProper = ({ dictionary }: SolvedGraph) => clashesAmong(dictionary.words).length === 0;
const canDominate = ({ smallest, d }: SolvedGraph) => smallest.length <= d;

/** Shows a dominating set if d vertices are enough, and otherwise d vertices chosen greedily. */
function bestTry(example: SolvedGraph): Pick<Illustration, 'dictionary' | 'scene' | 'legend' | 'marks'> {
  const { dictionary, smallest, d } = example;
  const set = canDominate(example) ? smallest : greedyGuesses(dictionary, d);
  return {
    dictionary,
    marks: { filled: 0 },
    scene: dominationScene(drawingOf(example), set),
    legend: SET_LEGEND,
  };
}

function crossingOf(example: SolvedGraph): Crossing {
  const isHeld = isAtMost(example.value, example.d - 1);
  // Lemma 11 holds for every encoding, so only the arrow from yes can be lost.
  const isProved = isProper(example) || !canDominate(example);
  return {
    source: { name: 'Dominating Set', yes: 'γ ≤ d', no: 'γ > d' },
    arrows: ['Lemma 10', 'Lemma 11'],
    answer: canDominate(example),
    searched: isProved ? undefined : { setterWins: isHeld === undefined ? undefined : !isHeld },
  };
}

const crossing = (example: SolvedGraph): Pick<Illustration, 'dictionary' | 'crossing'> => ({
  dictionary: example.dictionary,
  crossing: crossingOf(example),
});

/** The two answers that the diagram marks, once both are known. */
function bothAnswers(example: SolvedGraph): Sentence {
  const drawn = crossingOf(example);
  const wins = setterWinsIn(drawn);
  if (wins === undefined) return [];
  return say` For $d = ${example.d}$ the graph says ${drawn.answer ? 'yes' : 'no'}, and the setter says ${wins ? 'yes' : 'no'}${wins === drawn.answer ? ' too' : ''}.`;
}

export const theorem2 = defineArgument<SolvedGraph>({
  id: 'theorem2',
  tag: 'Theorem 2',
  title: 'Cheating perfectly is coNP-hard',
  shortTitle: 'So it is hard',
  statement:
    'Given a dictionary and a number $d$, it is coNP-hard to decide whether the setter can force $d$ misses, even when every word has 4 letters. The alphabet must grow with the input.',
  lines: [
    {
      name: 'np-hard',
      claim: 'It is NP-hard to decide whether $d$ vertices can dominate a 3-regular graph: is $γ ≤ d$?',
      reason: 'Kikuno, Yoshida and Kakuda proved this in 1980. It is Theorem 5 in the paper.',
      isQuoted: true,
      on(example) {
        const { smallest, d } = example;
        const answer = canDominate(example)
          ? say`yes: ${letters(...smallest)} ${agreeing(smallest, 'dominates', 'dominate')} the graph`
          : say`no: it takes ${smallest.length} vertices, and the try that is drawn falls short`;
        return {
          ...bestTry(example),
          sentence: say`For $d = ${d}$ the answer is ${answer}.`,
          status: 'holds',
        };
      },
    },
    {
      name: 'opposite',
      claim: 'So the opposite question is coNP-hard: is $γ > d$?',
      reason:
        'The problems of coNP are those of NP with yes and no swapped. A reduction still works when yes and no are swapped in both questions.',
      on: (example) => ({
        ...bestTry(example),
        sentence: say`Here $γ = ${example.smallest.length}$, so the answer to “is $γ > ${example.d}$?” is ${canDominate(example) ? 'no' : 'yes'}.`,
        status: 'holds',
      }),
    },
    {
      name: 'encode',
      claim: 'Turn the graph into a proper encoding, and keep the same $d$. This takes polynomial time.',
      reason:
        'Lemma 9 does it. A graph of $n$ vertices becomes $n$ words of 4 letters, on an alphabet of $n$ letters.',
      on(example) {
        const { dictionary } = example;
        const clashes = clashesAmong(dictionary.words);
        const [clash] = clashes;
        const n = dictionary.words.length;
        return {
          sentence: clash
            ? say`This encoding is not proper: ${words(...clash.words)} have ${letters(clash.symbol)} in position ${clash.position + 1}.`
            : say`The ${n} vertices become ${n} words, which is ${dictionary.words.flat().length} letters in all.`,
          status: statusOf(!clash),
          dictionary,
          marks: { clashes },
          scene: sceneOf(drawingOf(example)),
        };
      },
    },
    {
      name: 'cannot-force',
      claim: 'If $γ ≤ d$, the setter cannot force $d$ misses.',
      reason: 'By Lemma 10, the guesser wins by guessing a dominating set.',
      on(example) {
        const { dictionary, smallest } = example;
        const game = playUntilHit(dictionary, smallest);
        return {
          sentence: isProper(example)
            ? say`This is the case for every $d ≥ ${smallest.length}$. Guessing ${letters(...smallest)} names the word after ${counted(game.misses, 'miss', 'misses')}.`
            : withoutProof(example),
          status: statusOf(isProper(example) && game.misses < smallest.length),
          dictionary,
          marks: { left: game.words, found: game.mask },
          scene: mirrorScene(drawingOf(example), game),
          legend: GAME_LEGEND,
        };
      },
    },
    {
      name: 'can-force',
      claim: 'If $γ > d$, the setter can force $d$ misses.',
      reason: 'By Lemma 11, some word survives any $d$ misses.',
      on(example) {
        const { dictionary, smallest } = example;
        const guesses = greedyGuesses(dictionary, smallest.length - 1);
        const left = wordsWithout(dictionary, guesses);
        const [survivor] = left;
        return {
          sentence:
            guesses.length > 0
              ? say`This is the case for every $d ≤ ${guesses.length}$. If ${letters(...guesses)} ${agreeing(guesses, 'misses', 'miss')}, for example, ${words(survivor)} survives.`
              : say`Here $γ = 1$, so this case does not arise for any $d ≥ 1$.`,
          status: statusOf(left.length > 0),
          dictionary,
          marks: { left, spoken: guesses.length > 0 ? [survivor] : [] },
          scene: survivorScene(drawingOf(example), guesses, guesses.length > 0 ? survivor : undefined),
          legend: GAME_LEGEND,
        };
      },
    },
    {
      name: 'exactly-when',
      claim: 'So the setter can force $d$ misses exactly when $γ > d$. In other words, $W = γ − 1$.',
      reason:
        'Lines #cannot-force and #can-force cover every $d$. The largest $d$ that the setter can force is $γ − 1$.',
      on(example) {
        const { smallest, d, value } = example;
        const misses = smallest.length - 1;
        return {
          ...crossing(example),
          sentence: isProper(example)
            ? say`Here $γ = ${smallest.length}$, so $W = ${misses}$, and the setter ${canDominate(example) ? 'cannot' : 'can'} force ${counted(d, 'miss', 'misses')}.`
            : say`${withoutProof(example)}${bothAnswers(example)}`,
          status: statusOf(isProper(example) && (!value || (value.lower <= misses && misses <= value.upper))),
        };
      },
    },
    {
      name: 'conp-hard',
      claim: 'So Evil Hangman is coNP-hard.',
      reason:
        'Lines #encode and #exactly-when reduce line #opposite’s question to it. We get coNP-hard, rather than NP-hard, because the setter’s yes is the graph’s no.',
      on(example) {
        const [graphs, setters] = canDominate(example) ? ['yes', 'no'] : ['no', 'yes'];
        return {
          ...crossing(example),
          sentence: isProper(example)
            ? say`For $d = ${example.d}$, the graph’s ${graphs} has become the setter’s ${setters}.`
            : say`The theorem stands, but it needs Lemma 9’s encoding in place of this one.`,
          status: statusOf(isProper(example)),
        };
      },
    },
  ],
});
