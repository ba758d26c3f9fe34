import type { Watch } from '../bounds.ts';
import { parseExpression } from './formats/expression.ts';
import { parseGrammar } from './formats/grammar.ts';
import { likelyMeaning } from './formats/likely-meaning.ts';
import { parseMachine, type MachineReading } from './formats/machine.ts';
import type { GrammarReading } from './grammar.ts';
import { InputError } from '../input-error.ts';
import { MAX_WORD_LENGTH } from '../limits.ts';
import { projectGrammar } from './project-grammar.ts';
import { projectMachine, type Tried } from './project-machine.ts';
import type { Projection } from './projection.ts';
import { DEFAULT_STEP_BUDGET } from './run.ts';

export const NOTATIONS = ['expression', 'grammar', 'automaton', 'turing'] as const;
export type Notation = (typeof NOTATIONS)[number];

export const isMachine = (notation: Notation): notation is 'automaton' | 'turing' =>
  notation === 'automaton' || notation === 'turing';

export interface ProjectionRequest {
  /** How the text is written. A machine's own text may override the kind of machine. */
  readonly notation: Notation;
  readonly text: string;
  readonly length: number;
  /** The steps that a Turing machine may take on each string. */
  readonly budget?: number;
}

/** Reads a language, or refuses its text with the line and the cause. */
export function readLanguage(notation: Notation, text: string): GrammarReading | MachineReading {
  if (isMachine(notation)) return parseMachine(text, notation === 'automaton');
  const { refusal } = likelyMeaning(notation, text) ?? {};
  if (refusal) throw refusal;
  return notation === 'grammar' ? parseGrammar(text) : parseExpression(text);
}

/** Reads a language and gives its words of one length, with notes on how the text was understood. */
export function projectLanguage(
  { notation, text, length, budget = DEFAULT_STEP_BUDGET }: ProjectionRequest,
  watch?: Watch<Tried>,
): Projection & { readonly notes: readonly string[] } {
  if (!Number.isInteger(length) || length < 1 || length > MAX_WORD_LENGTH) {
    throw new InputError(`The length must be a whole number from 1 to ${MAX_WORD_LENGTH}.`);
  }
  const reading = readLanguage(notation, text);
  const projection =
    'machine' in reading
      ? projectMachine(reading.machine, length, budget, watch)
      : projectGrammar(reading.grammar, length, watch?.timeLimit);
  return { ...projection, notes: reading.notes };
}
