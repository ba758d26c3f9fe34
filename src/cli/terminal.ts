/** What a command reads and writes, apart from files. `main.ts` gives the process's streams, and tests their own. */
export interface Terminal {
  readInput(): AsyncIterable<Buffer>;
  writeResult(text: string): void;
  writeNote(text: string): void;
  /** Whether notes go to a screen, where a line of progress can be written over. */
  readonly showsProgress: boolean;
}

/** The terminal and the exit status of the command that is running. `run` sets both before it starts one. */
export const current = {} as { terminal: Terminal; status: number };
