import { checkCertificate } from '../lib/core/hangman/certificate/check.ts';
import { InputError } from '../lib/core/input-error.ts';
import { counted } from '../lib/core/prose.ts';
import { loadDictionary, loadText } from './input.ts';
import { lengthOption, wordsCommand, type Flags } from './options.ts';
import { describeSetter, print, setStatus } from './output.ts';

async function printVerdict(words: string, file: string, flags: Flags): Promise<void> {
  if (words === '-' && file === '-') throw new InputError('Only one of the two files can be standard input.');
  const text = await loadText(file);
  const dictionary = await loadDictionary(words, flags);
  const verdict = checkCertificate(dictionary, text);
  print(flags, verdict, () => {
    if (!verdict.valid) return [`Not valid. ${verdict.reason}`];
    const who = describeSetter(verdict.ties);
    return [`Valid: W = ${verdict.misses} against ${who}, on ${counted(dictionary.words.length, 'word')}.`];
  });
  if (!verdict.valid) setStatus('checkFailed');
}

export const checkCommand = wordsCommand('check')
  .description("verify both bounds of a certificate, with none of the solver's code")
  .argument('<certificate>', 'a file from solve --certificate; - for standard input')
  .addOption(lengthOption())
  .action(printVerdict);
