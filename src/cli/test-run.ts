/** One run of a program under test, as a child process that is trusted with nothing: not to answer, and not to end. */
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { constants } from 'node:os';
import { TimeIsUp, type Breakdown, type Run } from '../lib/core/assignment/testing/protocol.ts';
import { InputError } from '../lib/core/input-error.ts';
import { ProcessTree, runningProcesses } from './process-tree.ts';

export interface Program {
  /** The file to run, and its arguments. */
  readonly command: readonly string[];
  readonly folder?: string;
}

/** The characters after one guess that count as a flood. Standard error has room for a student's notes on each word. */
const FLOOD = { output: 100_000, error: 20_000_000 };
const ERRORS_KEPT = 4000;
const TICK_SECONDS = 0.1;
/** However crowded the machine, this share of the time counts, so that every wait ends. */
const LEAST_SHARE = 0.05;
export const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export const exitOn = (signal: (typeof SIGNALS)[number]) => process.exit(128 + constants.signals[signal]);

function whyNotStarted({ code, message }: NodeJS.ErrnoException, file: string): string {
  if (code === 'EACCES')
    return 'It is not an executable file. Put its interpreter first, as in: -- python3 hangman.py';
  if (code !== 'ENOENT') return message;
  if (/\s/.test(file))
    return 'There is no such program. Give the command and its arguments without quotes around them.';
  return `There is no such program.${file.includes('/') ? '' : ` For a file in this folder, write ./${file}.`}`;
}

export class ChildRun implements Run {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #deadline: number;
  #tree?: ProcessTree;
  #output = '';
  #errors = '';
  #written = { output: 0, error: 0 };
  #end?: Breakdown | InputError;
  #hasAnswered = false;
  #wake = () => {};

  constructor({ command: [file, ...args], folder }: Program, deadline: number) {
    this.#deadline = deadline;
    // A detached child does not get the terminal's Ctrl+C, so it is ended on the way out.
    process.on('exit', this.stop);
    for (const signal of SIGNALS) process.on(signal, exitOn);
    const older = runningProcesses();
    const child = (this.#child = spawn(file, args, { cwd: folder, detached: process.platform !== 'win32' }));
    if (child.pid !== undefined) this.#tree = new ProcessTree(child.pid, older);
    child.on('error', (error) =>
      this.#finish(new InputError(`Cannot run ${file}. ${whyNotStarted(error, file)}`)),
    );
    // A program that ends without reading its input is reported when it ends.
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.#output = (this.#output + text).trimStart();
      this.#count('output', text);
      this.#wake();
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#errors = (this.#errors + text).slice(-ERRORS_KEPT);
      this.#count('error', text);
    });
    child.on('exit', (status, signal) => {
      const ended = () => this.#finish({ kind: 'ended', status, signal, errors: this.#errors });
      // Its last words may still be in the pipes, which anything that it started would keep open.
      this.#kill();
      child.on('close', ended);
      setTimeout(() => setImmediate(ended), 1000).unref();
    });
  }

  #count(stream: keyof typeof FLOOD, text: string): void {
    this.#written[stream] += text.length;
    if (this.#written[stream] > FLOOD[stream]) this.#finish({ kind: 'flood', stream, errors: this.#errors });
  }

  #finish(end: Breakdown | InputError): void {
    this.#end ??= end;
    this.stop();
    this.#wake();
  }

  #kill(): void {
    this.#tree?.kill();
    this.#tree = undefined;
  }

  readonly stop = (): void => {
    if (!process.listeners('exit').includes(this.stop)) return;
    this.#kill();
    for (const stream of this.#child.stdio) stream?.destroy();
    process.off('exit', this.stop);
    for (const signal of SIGNALS) process.off(signal, exitOn);
  };

  get surplus(): string | undefined {
    const end = this.#output.indexOf('\n');
    return end < 0 ? undefined : this.#output.slice(0, end).trim();
  }

  /**
   * Waits until `isDone`, the program's end, or so many seconds of its own time. While it is busy, only the processor
   * time that it gets is counted, so a crowded machine makes the wait longer. Says whether it was mostly busy.
   */
  async #wait(seconds: number, isDone: () => boolean): Promise<boolean> {
    let [spent, busy] = [0, 0];
    let used: number | undefined;
    const ticks = setInterval(() => {
      const now = this.#tree?.observe();
      const got = (now?.seconds ?? 0) - (used ?? now?.seconds ?? 0);
      used = now?.seconds;
      spent += now?.isBusy ? Math.min(Math.max(got, LEAST_SHARE * TICK_SECONDS), TICK_SECONDS) : TICK_SECONDS;
      busy += now?.isBusy ? 1 : -1;
      // An answer that came while this process was held up is read first.
      setImmediate(() => this.#wake());
    }, TICK_SECONDS * 1000);
    try {
      for (;;) {
        if (Date.now() >= this.#deadline) throw new TimeIsUp();
        if (isDone() || this.#end || spent >= seconds) return busy > 0;
        await new Promise<void>((resolve) => (this.#wake = resolve));
      }
    } finally {
      clearInterval(ticks);
    }
  }

  async ask(lines: readonly string[], seconds: number): Promise<string | Breakdown> {
    this.#written = { output: 0, error: 0 };
    this.#child.stdin.write(`${lines.join('\n')}\n`);
    const hasLine = () => this.surplus !== undefined;
    const isBusy = await this.#wait(seconds, hasLine);
    if (this.#end instanceof InputError) throw this.#end;
    if (this.#end?.kind === 'flood') return this.#end;
    const line = this.surplus;
    if (line !== undefined) {
      this.#output = this.#output.slice(this.#output.indexOf('\n')).trimStart();
      // What it started while getting ready is noted now, in case it crashes and leaves that behind.
      if (!this.#hasAnswered) this.#tree?.observe();
      this.#hasAnswered = true;
      return line;
    }
    return this.#end ?? this.#whySilent(seconds, isBusy);
  }

  async #whySilent(seconds: number, isBusy: boolean): Promise<Breakdown> {
    const [errors, unended] = [this.#errors, this.#output];
    // A loop that prints slowly runs out of time before it reaches the limit.
    if (this.#written.error > FLOOD.output) return { kind: 'flood', stream: 'error', errors };
    if (!isBusy && unended === '') {
      // Most programs end when their input does, and only then is a forgotten buffer written.
      this.#child.stdin.end();
      await this.#wait(Math.min(seconds, 1), () => this.#output !== '');
      if (this.#output !== '') return { kind: 'unflushed', errors };
    }
    return { kind: 'silent', seconds, isBusy, unended, errors };
  }

  async flood(): Promise<Breakdown | undefined> {
    await this.#wait(TICK_SECONDS, () => false);
    return this.#end && 'stream' in this.#end ? this.#end : undefined;
  }
}
