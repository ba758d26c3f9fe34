import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { InputError } from '../lib/core/input-error.ts';
import { checkCommand } from './check.ts';
import { assignmentCommand } from './assignment.ts';
import { convertCommand } from './convert.ts';
import { counterexampleCommand } from './counterexample.ts';
import { diagnoseCommand } from './diagnose.ts';
import { dominateCommand } from './dominate.ts';
import { encodeCommand } from './encode.ts';
import { encodingsCommand } from './encodings.ts';
import { explainCommand } from './explain.ts';
import { familyCommand } from './family.ts';
import { languageCommand } from './language.ts';
import { note, STATUS } from './output.ts';
import { reduceCommand } from './reduce.ts';
import { replayCommand } from './replay.ts';
import { serveCommand } from './serve.ts';
import { solveCommand } from './solve.ts';
import { sweepCommand } from './sweep.ts';
import { current, type Terminal } from './terminal.ts';
import { testCommand } from './test.ts';
import { verifyCommand } from './verify.ts';
import { wordleCommand } from './wordle.ts';

export const program = new Command('hangman-lab')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see the options.')
  .configureOutput({
    writeOut: (text) => current.terminal.writeResult(text),
    writeErr: (text) => current.terminal.writeNote(text),
  })
  .exitOverride();

const commands = [
  serveCommand,
  encodeCommand,
  reduceCommand,
  dominateCommand,
  verifyCommand,
  encodingsCommand,
  sweepCommand,
  convertCommand,
  familyCommand,
  counterexampleCommand,
  explainCommand,
  solveCommand,
  checkCommand,
  replayCommand,
  wordleCommand,
  languageCommand,
  testCommand,
  assignmentCommand,
  diagnoseCommand,
];
for (const command of commands) {
  for (const each of [command, ...command.commands]) {
    each.copyInheritedSettings(program);
    if (each.commands.length === 0) each.option('--json', 'print one JSON document');
  }
  program.addCommand(command);
}

/** Runs one command line, such as `['solve', 'words.txt']`, and returns its exit status. Runs must not overlap. */
export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  Object.assign(current, { terminal, status: 0 });
  try {
    await program.parseAsync(args, { from: 'user' });
    return current.status;
  } catch (error) {
    if (error instanceof InputError) note(`error: ${error.message}`);
    else if (!(error instanceof CommanderError)) throw error;
    const wasHelp = error instanceof CommanderError && error.exitCode === 0;
    return wasHelp ? 0 : STATUS.badInput;
  }
}
