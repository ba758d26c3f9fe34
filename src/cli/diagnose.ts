import { describeSuspect, NO_SUSPECT } from '../lib/core/assignment/diagnose.ts';
import {
  describeAgreement,
  diagnoseGames,
  headlineOf,
  type DiagnosedGame,
} from '../lib/core/assignment/diagnosed-games.ts';
import { diagnosisDocument } from '../lib/core/assignment/diagnosis-document.ts';
import { HANDOUT_TIES, type HandoutTies } from '../lib/core/assignment/handout.ts';
import type { Words } from '../lib/core/assignment/transcript/read.ts';
import { InputError } from '../lib/core/input-error.ts';
import { counted } from '../lib/core/prose.ts';
import { wordLength } from '../lib/core/words/dictionary.ts';
import { loadDictionaries, loadDictionary, loadText, noteRead } from './input.ts';
import { lengthOption, tiesOption, wordsCommand, type Flags } from './options.ts';
import { print, setStatus } from './output.ts';

interface DiagnoseFlags extends Flags {
  ties: HandoutTies;
}

function describe(game: DiagnosedGame, ties: HandoutTies): string[] {
  const { dictionary, turns, departure } = game;
  if (!departure) return describeAgreement(game, ties);
  const { turn, cause, reason, suspects } = departure;
  const { guess, place } = turns[turn];
  return [
    `${headlineOf(game)}: the guess ${dictionary.symbols[guess]}, in ${place.toLowerCase()}.`,
    reason,
    ...suspects.map((suspect) => `${suspect.fault}: ${describeSuspect(suspect, turns.length)}`),
    ...(suspects.length === 0 && cause !== 'message' ? [NO_SUSPECT] : []),
  ];
}

async function loadWords(file: string, flags: Flags): Promise<Words> {
  if (flags.length !== undefined) return loadDictionary(file, flags);
  const all = await loadDictionaries(file, flags);
  return all.length === 1 ? all[0] : (length) => all.find((each) => wordLength(each) === length);
}

async function diagnoseFile(words: string, file: string, flags: DiagnoseFlags): Promise<void> {
  if (words === '-' && file === '-') throw new InputError('Only one of the two files can be standard input.');
  const source = await loadWords(words, flags);
  const games = diagnoseGames(await loadText(file), source, flags.ties);
  for (const { dictionary, turns, notes } of games) {
    const cut =
      typeof source === 'function'
        ? `, on the ${counted(dictionary.words.length, 'word')} of length ${wordLength(dictionary)}`
        : '';
    noteRead(`a game of ${counted(turns.length, 'turn')}${cut}`, notes);
  }
  print(flags, diagnosisDocument(games, flags.ties), () =>
    games.flatMap((game, i) => [
      ...(i > 0 ? [''] : []),
      ...(games.length > 1 ? [`Game ${i + 1}, from ${game.turns[0].place.toLowerCase()}:`] : []),
      ...describe(game, flags.ties),
    ]),
  );
  if (games.some(({ departure }) => departure)) setStatus('checkFailed');
}

export const diagnoseCommand = wordsCommand('diagnose')
  .description(
    "find the first turn at which a student's program departs from greedy, and a bug that explains it",
  )
  .argument(
    '<transcript>',
    "the program's output, or a guess and a pattern on each line; - for standard input",
  )
  .addOption(lengthOption())
  .addOption(tiesOption(HANDOUT_TIES))
  .action(diagnoseFile);
