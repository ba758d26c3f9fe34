import {
  describeAgreement,
  describeSuspect,
  diagnose,
  NO_SUSPECT,
  type Diagnosis,
} from '../lib/core/assignment/diagnose.ts';
import { diagnosisDocument } from '../lib/core/assignment/diagnosis-document.ts';
import { HANDOUT_TIES, type HandoutTies } from '../lib/core/assignment/handout.ts';
import { readTranscript, type Transcript } from '../lib/core/assignment/transcript/read.ts';
import { InputError } from '../lib/core/input-error.ts';
import { counted } from '../lib/core/prose.ts';
import { loadDictionary, loadText, noteRead } from './input.ts';
import { lengthOption, tiesOption, wordsCommand, type Flags } from './options.ts';
import { print, setStatus } from './output.ts';

interface DiagnoseFlags extends Flags {
  ties: HandoutTies;
}

function describe(
  { dictionary, turns }: Transcript,
  { trace, departure }: Diagnosis,
  ties: HandoutTies,
): string[] {
  if (!departure) return describeAgreement(trace, turns, ties);
  const { turn, reason, suspects } = departure;
  const { guess, place } = turns[turn];
  return [
    `Turn ${turn + 1} is the first wrong one: the guess ${dictionary.symbols[guess]}, in ${place.toLowerCase()}.`,
    reason,
    ...suspects.map((suspect) => `${suspect.fault}: ${describeSuspect(suspect, turns.length)}`),
    ...(suspects.length === 0 ? [NO_SUSPECT] : []),
  ];
}

async function diagnoseFile(words: string, file: string, flags: DiagnoseFlags): Promise<void> {
  if (words === '-' && file === '-') throw new InputError('Only one of the two files can be standard input.');
  const source = await loadDictionary(words, flags);
  const transcript = readTranscript(await loadText(file), source);
  noteRead(`a game of ${counted(transcript.turns.length, 'turn')}`, transcript.notes);
  const diagnosis = diagnose(transcript.dictionary, transcript.turns, flags.ties);
  print(flags, diagnosisDocument(transcript, diagnosis, flags.ties), () =>
    describe(transcript, diagnosis, flags.ties),
  );
  if (diagnosis.departure) setStatus('checkFailed');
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
