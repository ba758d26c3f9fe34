import { bounds, describeBounds, isAtMost } from '../../../bounds.ts';
import { counted } from '../../../prose.ts';
import { wordLength } from '../../../words/dictionary.ts';
import { defineArgument, setterWinsIn, statusOf, type Crossing, type Example } from '../../argument.ts';
import { clashesAmong } from '../../clashes.ts';
import { greedyGuesses, wordsWithout } from '../../guesses.ts';
import { agreeing, letters, say, words, type Sentence } from '../../sentence.ts';
import { aSolution, type SetProblem } from '../problem.ts';
import {
  bestSolution,
  choicePicture,
  describeSize,
  missesPicture,
  playedOut,
  sizeOf,
  withoutProof,
  type Construction,
} from './example.ts';

const isProper = ({ dictionary }: Example<unknown>) => clashesAmong(dictionary.words).length === 0;
/** Whether d elements can touch every set. Undefined until the search decides it. */
const isEnough = (example: Example<unknown>) => isAtMost(sizeOf(example), example.d);
const reply = (answer: boolean | undefined) =>
  answer === undefined ? 'not known yet' : answer ? 'yes' : 'no';
const opposite = (answer: boolean | undefined) => (answer === undefined ? undefined : !answer);

/** Theorem 2, in the words of any problem about sets. */
export function hardness<Instance>(problem: SetProblem<Instance>, { headings, theorem }: Construction) {
  const { set, sets, elements, touch, touches, all, source = problem.name } = problem.wording;
  const size = problem.quantity.name;

  /** Shows a solution if one of d elements is at hand, and otherwise d elements chosen greedily. */
  function bestTry(example: Example<Instance>) {
    const [best, { dictionary, d }] = [bestSolution(example), example];
    const chosen = best.length <= d ? best : greedyGuesses(dictionary, d);
    return { ...choicePicture(problem, example, chosen), marks: { filled: 0 } };
  }

  function sourceAnswer(example: Example<Instance>): Sentence {
    const [best, { lower, exact }] = [bestSolution(example), sizeOf(example)];
    if (best.length <= example.d)
      return say`yes: ${letters(...best)} ${agreeing(best, touches, touch)} ${all}`;
    const answer = isEnough(example);
    const known =
      answer === undefined
        ? `so far ${describeSize(problem, example)}`
        : `it takes ${exact ? '' : 'at least '}${lower} ${elements}`;
    return say`${reply(answer)}: ${known}, and the try that is drawn falls short`;
  }

  function crossingOf(example: Example<Instance>): Crossing {
    const answer = isEnough(example);
    // The setter's lemma holds for every encoding, so only the arrow from yes can be lost.
    const isProved = isProper(example) || answer === false;
    return {
      source: { name: problem.name, yes: `${size} ≤ d`, no: `${size} > d` },
      arrows: [headings.guesserWins.tag, headings.setterWins.tag],
      answer,
      searched: isProved ? undefined : { setterWins: opposite(isAtMost(example.value, example.d - 1)) },
    };
  }

  /** The two answers that the diagram marks, once both are known. */
  function bothAnswers(example: Example<Instance>): Sentence {
    const drawn = crossingOf(example);
    const wins = setterWinsIn(drawn);
    if (wins === undefined || drawn.answer === undefined) return [];
    return say` For $d = ${example.d}$ ${source} says ${reply(drawn.answer)}, and the setter says ${reply(wins)}${wins === drawn.answer ? ' too' : ''}.`;
  }

  return defineArgument<Example<Instance>>({
    ...headings.hardness,
    title: 'Cheating perfectly is coNP-hard',
    shortTitle: 'So it is hard',
    statement: theorem.statement,
    needsNoSearch: true,
    lines: [
      {
        name: 'np-hard',
        claim: `It is NP-hard to decide whether ${theorem.question}: is $${size} ≤ d$?`,
        reason: problem.hardness,
        isQuoted: true,
        on: (example) => ({
          ...bestTry(example),
          sentence: say`For $d = ${example.d}$ the answer is ${sourceAnswer(example)}.`,
          status: 'holds',
        }),
      },
      {
        name: 'opposite',
        claim: `So the opposite question is coNP-hard: is $${size} > d$?`,
        reason:
          'The problems of coNP are those of NP with yes and no swapped. A reduction still works when yes and no are swapped in both questions.',
        on: (example) => ({
          ...bestTry(example),
          sentence: say`Here ${describeSize(problem, example)}, so the answer to “is $${size} > ${example.d}$?” is ${reply(opposite(isEnough(example)))}.`,
          status: 'holds',
        }),
      },
      {
        name: 'encode',
        ...theorem.encode,
        on(example) {
          const { dictionary } = example;
          const clashes = clashesAmong(dictionary.words);
          const [clash] = clashes;
          const n = dictionary.words.length;
          return {
            sentence: clash
              ? say`This encoding is not proper: ${words(...clash.words)} have ${letters(clash.symbol)} in position ${clash.position + 1}.`
              : say`The ${counted(n, set, sets)} ${agreeing(dictionary.words, 'becomes', 'become')} ${counted(n, 'word')}, which is ${counted(n * wordLength(dictionary), 'letter')} in all.`,
            status: statusOf(!clash),
            dictionary,
            marks: { clashes },
            scene: problem.scene(example),
          };
        },
      },
      {
        name: 'cannot-force',
        claim: `If $${size} ≤ d$, the setter cannot force $d$ misses.`,
        reason: `By ${headings.guesserWins.tag}, the guesser wins by guessing ${aSolution(problem)}.`,
        on(example) {
          const best = bestSolution(example);
          const { game, picture } = playedOut(problem, example, best);
          return {
            ...picture,
            sentence: isProper(example)
              ? say`This is the case for every $d ≥ ${best.length}$. Guessing ${letters(...best)} names the word after ${counted(game.misses, 'miss', 'misses')}.`
              : withoutProof(problem, example),
            status: statusOf(isProper(example) && game.words.length === 1 && game.misses < best.length),
          };
        },
      },
      {
        name: 'can-force',
        claim: `If $${size} > d$, the setter can force $d$ misses.`,
        reason: `By ${headings.setterWins.tag}, some word survives any $d$ misses.`,
        on(example) {
          const [{ dictionary }, { lower, exact }] = [example, sizeOf(example)];
          const guesses = greedyGuesses(dictionary, lower - 1);
          const left = wordsWithout(dictionary, guesses);
          const spoken = guesses.length > 0 ? left.slice(0, 1) : [];
          return {
            ...missesPicture(problem, example, guesses, { survivor: spoken.at(0) }),
            sentence:
              guesses.length > 0
                ? say`This is the case for every $d ≤ ${guesses.length}$. If ${letters(...guesses)} ${agreeing(guesses, 'misses', 'miss')}, for example, ${words(...spoken)} survives.`
                : say`Here ${describeSize(problem, example)}, so this case ${exact ? 'does not' : 'is not yet known to'} arise for any $d ≥ 1$.`,
            status: statusOf(left.length > 0),
            marks: { left, spoken },
          };
        },
      },
      {
        name: 'exactly-when',
        claim: `So the setter can force $d$ misses exactly when $${size} > d$. In other words, $W = ${size} − 1$.`,
        reason: `Lines #cannot-force and #can-force cover every $d$. The largest $d$ that the setter can force is $${size} − 1$.`,
        on(example) {
          const [{ dictionary, d, value }, { lower, upper }] = [example, sizeOf(example)];
          const answer = isEnough(example);
          const can = answer === undefined ? 'may or may not be able to' : answer ? 'cannot' : 'can';
          return {
            dictionary,
            crossing: crossingOf(example),
            sentence: isProper(example)
              ? say`Here ${describeSize(problem, example)}, so $${describeBounds('W', bounds(lower - 1, upper - 1))}$, and the setter ${can} force ${counted(d, 'miss', 'misses')}.`
              : say`${withoutProof(problem, example)}${bothAnswers(example)}`,
            status: statusOf(
              isProper(example) && (!value || (value.lower < upper && lower - 1 <= value.upper)),
            ),
          };
        },
      },
      {
        name: 'conp-hard',
        claim: 'So Evil Hangman is coNP-hard.',
        reason: `Lines #encode and #exactly-when reduce line #opposite’s question to it. We get coNP-hard, rather than NP-hard, because the setter’s yes is ${source}’s no.`,
        on(example) {
          const answer = isEnough(example);
          const crossed =
            answer === undefined
              ? `answer is not known yet, but the setter’s will be its opposite`
              : `${reply(answer)} has become the setter’s ${reply(!answer)}`;
          return {
            dictionary: example.dictionary,
            crossing: crossingOf(example),
            sentence: isProper(example)
              ? say`For $d = ${example.d}$, ${source}’s ${crossed}.`
              : say`The theorem stands, but it needs ${headings.properWords.tag}’s encoding in place of this one.`,
            status: statusOf(isProper(example)),
          };
        },
      },
    ],
  });
}
