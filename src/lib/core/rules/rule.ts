/** A rule is a plain object of functions. The sandbox makes one from a user's source text. */
import { InputError } from '../input-error.ts';

export interface RuleGraph {
  vertices: string[];
  edges: [string, string][];
  /** A fresh array, in the order of `edges`. */
  neighbours(v: string): string[];
  /** Where the vertex is drawn. y grows downwards. */
  position(v: string): { x: number; y: number };
}

export interface EncodingRule {
  /** A word is an array of symbols, or a string of one-letter symbols. */
  encode(graph: RuleGraph): (string | string[])[];
  /** The W that the rule's author expects. */
  claim?(graph: RuleGraph): number;
}

export interface RuleFamily {
  words: string[];
  /** Where the letter stands, counted from 0. It is empty for the miss. */
  positions: number[];
}

export interface SetterRule {
  /** Returns one of `families`. */
  keep(families: RuleFamily[], letter: string): RuleFamily;
}

export interface RuleExample {
  readonly name: string;
  readonly source: string;
}

/** A fault in a rule. Its message begins with the line, if that is known: "Line 3: …". */
export class RuleError extends InputError {
  constructor(
    readonly fault: string,
    readonly line?: number,
  ) {
    super(line === undefined ? fault : `Line ${line}: ${fault}`);
  }

  /** The same fault, with the input that caused it, such as "the graph K4". */
  on(input: string): RuleError {
    return new RuleError(`${this.fault} This happened on ${input}.`, this.line);
  }
}

/** The line that a RuleError's message names. Only the message of an error comes back from a worker. */
export function faultyLine(message: string): number | undefined {
  const line = /\bLine (\d+): /.exec(message)?.[1];
  return line === undefined ? undefined : Number(line);
}
