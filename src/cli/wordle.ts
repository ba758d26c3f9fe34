import { Command } from 'commander';
import { wordleEncodeCommand } from './wordle-encode.ts';
import { wordleSolveCommand } from './wordle-solve.ts';

export const wordleCommand = new Command('wordle')
  .description('encode a graph as a Wordle dictionary, or solve one')
  .addCommand(wordleEncodeCommand)
  .addCommand(wordleSolveCommand);
