import { describeRange } from '../lib/core/bounds.ts';
import { explainGapWithin, type GapExplanation } from '../lib/core/counterexamples/explain.ts';
import type { RatedFamily } from '../lib/core/hangman/advice.ts';
import { labelsOf, spell, spellings, type Dictionary } from '../lib/core/words/dictionary.ts';
import { isMiss } from '../lib/core/hangman/families.ts';
import { gameTrace, play } from '../lib/core/hangman/game.ts';
import { TIES, type Ties } from '../lib/core/hangman/greedy.ts';
import { nameOfOpponent, type Heuristic } from '../lib/core/hangman/opponent.ts';
import { counted, listed } from '../lib/core/prose.ts';
import { RuleSetter, type Keep } from '../lib/core/rules/setters/rule-setter.ts';
import { loadDictionary } from './input.ts';
import { lengthOption, tiesOption, timeLimitOption, wordsCommand, type GameFlags } from './options.ts';
import { outOfTime, presentTurns, print, table, valueOrNull } from './output.ts';
import { setterRuleOption, withKeep } from './setter-rule.ts';

type ExplainFlags = Omit<GameFlags<Ties>, 'setter'> & { rule?: string };

/** The explanation with its symbols and words spelled out, both as JSON and as lines for people. */
function present(dictionary: Dictionary, explanation: GapExplanation, setter: Heuristic) {
  const { symbols, words } = dictionary;
  const { rule, mistake } = explanation;
  const guesses = explanation.guesses.map((guess) => symbols[guess]);
  const trace = gameTrace(dictionary, explanation.turns);
  const { turns, turnLines } = presentTurns(trace);
  const fields = { rule: rule ?? null, guesses, turns };
  const lines = [
    `These guesses hold ${nameOfOpponent(rule ?? setter)} to ${counted(trace[turns.length].misses, 'miss', 'misses')}:`,
    ...turnLines,
    '',
  ];
  if (!mistake) {
    return { fields: { ...fields, mistake: null }, lines: [...lines, 'No setter forces more.'] };
  }

  const { turn, kept, best } = mistake;
  const maskOf = ({ positions }: RatedFamily) =>
    play(trace[turn], { guess: explanation.guesses[turn], positions }).mask;
  const asJson = (family: RatedFamily) => ({
    pattern: labelsOf(dictionary, maskOf(family)),
    miss: isMiss(family),
    value: family.value.lower,
    words: spellings({ symbols, words: family.words.map((w) => words[w]) }),
  });
  const asRow = (name: string, family: RatedFamily) => [
    name,
    spell(dictionary, maskOf(family)),
    `${family.value.lower}`,
    listed(family.words.map((w) => spell(dictionary, words[w]))),
  ];
  return {
    fields: {
      ...fields,
      mistake: { turn: turn + 1, guess: guesses[turn], kept: asJson(kept), best: asJson(best) },
    },
    lines: [
      ...lines,
      `It first goes wrong at turn ${turn + 1}, ${guesses[turn]}. With perfect play after that answer:`,
      ...table([['family', 'pattern', 'misses forced', 'words'], asRow('kept', kept), asRow('best', best)]),
    ],
  };
}

async function explain(file: string, flags: ExplainFlags, keep?: Keep): Promise<void> {
  const setter = keep ? new RuleSetter(keep) : flags.ties;
  const [field, name, ties] = keep
    ? ['forced', 'Your setter', null]
    : ['greedy', `Greedy (ties: ${flags.ties})`, flags.ties];
  const dictionary = await loadDictionary(file, flags);
  const { forced, optimal, explanation } = explainGapWithin(dictionary, setter, flags.timeLimit);
  const gap = forced.exact && optimal.exact ? optimal.lower - forced.lower : null;
  const shown = explanation && present(dictionary, explanation, setter);
  const values = { [field]: valueOrNull(forced), optimal: valueOrNull(optimal), gap, ties };
  const unexplained = { rule: null, guesses: null, turns: null, mistake: null };
  print(flags, { ...values, bounds: { [field]: forced, optimal }, ...(shown?.fields ?? unexplained) }, () => [
    `${name} forces ${describeRange(forced)} ${forced.exact && forced.lower === 1 ? 'miss' : 'misses'} ` +
      `and the optimal setter ${describeRange(optimal)}${gap === null ? '' : `: a gap of ${gap}`}.`,
    ...(shown ? ['', ...shown.lines] : []),
  ]);
  if (!shown) outOfTime(gap === null ? 'these are only bounds' : 'the guesses were not found');
}

export const explainCommand = wordsCommand('explain')
  .description('show the guesses that exploit greedy or your setter, and the first reply that it gets wrong')
  .addOption(lengthOption())
  .addOption(tiesOption(TIES).default('any'))
  .addOption(setterRuleOption())
  .addOption(timeLimitOption())
  .action((words: string, flags: ExplainFlags) =>
    withKeep({ rule: flags.rule, words }, (keep) => explain(words, flags, keep)),
  );
