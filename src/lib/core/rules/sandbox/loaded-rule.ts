/**
 * A rule's module inside the interpreter. Each call starts from a snapshot of the module as it was just after loading,
 * so a call cannot leave anything for the next, and all rules can share one interpreter.
 */
import { InputError } from '../../input-error.ts';
import {
  MAX_ARRANGED_CHARACTERS,
  MAX_RULE_CHARACTERS,
  MAX_RULE_RESULT_CHARACTERS,
  MAX_RULE_SOLVER_SECONDS,
  MAX_RULE_STEPS,
} from '../../limits.ts';
import { formatNumber } from '../../prose.ts';
import { excerpt } from '../../text/lines.ts';
import { DeadlinePassed } from '../quantities.ts';
import { RuleError, type RuleGraph } from '../rule.ts';
import { arrange, runSolver, SOLVERS, TOOLKIT_MODULE, type RuleSets } from '../toolkit.ts';
import {
  indexLoopAdvice,
  lineDefining,
  lineMatching,
  missingExport,
  PAST_LIMIT,
  placeIn,
  RULE_FILE,
  thrownFault,
} from './faults.ts';
import { INSIDE_MODULE, INSIDE_SOURCE, TOOLKIT_SOURCE } from './inside.ts';
import { Interpreter, Thrown, type Snapshot, type Value } from './interpreter.ts';

const ENTRIES = ['adopt', 'encode', 'claim', 'keep', 'kindAt', 'describeThrown', 'stackHere'] as const;

type RuleFunction = 'encode' | 'claim' | 'keep';

interface Sandbox {
  readonly interpreter: Interpreter;
  readonly entries: Record<(typeof ENTRIES)[number], Value>;
  /** The state before any rule is loaded. */
  readonly empty: Snapshot;
}

/** The host's work for a rule counts as this many steps for each character that passes between them. */
const STEPS_PER_CHARACTER = 50;
const STEPS_PER_QUESTION = 500;
/** What finding the line of a fault may take. */
const DIAGNOSIS_STEPS = MAX_RULE_STEPS / 8;

let shared: Promise<Sandbox> | undefined;

async function startSandbox(): Promise<Sandbox> {
  const interpreter = await Interpreter.start();
  const inside = interpreter.evaluate(INSIDE_SOURCE, INSIDE_MODULE);
  interpreter.evaluate(TOOLKIT_SOURCE, TOOLKIT_MODULE);
  const entries = Object.fromEntries(ENTRIES.map((name) => [name, interpreter.property(inside, name)]));
  return { interpreter, entries: entries as Sandbox['entries'], empty: interpreter.save() };
}

/**
 * QuickJS notes its place only at a call, so a loop without one would be blamed on an earlier line. This puts a call
 * into each loop's condition. It can also change a string, so its result serves only to find a line.
 */
const withCallsInLoops = (source: string) =>
  source
    .replace(/\bwhile\s*\(/g, '$&isNaN(0), ')
    .replace(
      /(\bfor\s*\([^;\n]{0,200};)( *;)?/g,
      (_, start, noCondition) => `${start}isNaN(0), ${noCondition ? 'true;' : ''}`,
    );

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export class LoadedRule {
  readonly #sandbox: Sandbox;
  readonly #source: string;
  readonly #loaded: Snapshot;
  /** The type of each export. */
  readonly #exported: Record<string, string>;

  static async from(source: string): Promise<LoadedRule> {
    if (source.length > MAX_RULE_CHARACTERS) {
      throw new RuleError(`A rule may have at most ${formatNumber(MAX_RULE_CHARACTERS)} characters.`);
    }
    return new LoadedRule(
      await (shared ??= startSandbox()),
      source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'),
    );
  }

  private constructor(sandbox: Sandbox, source: string) {
    this.#sandbox = sandbox;
    this.#source = source;
    this.#begin(sandbox.empty, MAX_RULE_STEPS);
    try {
      this.#exported = parsed(this.#load(source)) as Record<string, string>;
    } catch (error) {
      throw this.#faultOf(error, () => {});
    }
    if (!this.#exported || typeof this.#exported !== 'object') {
      throw new RuleError(
        'A rule cannot wait for anything. Leave out “await”.',
        lineMatching(source, /\bawait\b/),
      );
    }
    this.#loaded = sandbox.interpreter.save();
  }

  /** Whether the rule has the function, exported or not. */
  mentions(name: RuleFunction): boolean {
    // A variable inside a function may have the name too, so only a line that is not indented counts.
    const definition = new RegExp(`^(function|const|let|var)\\s+${name}\\b`);
    return name in this.#exported || lineMatching(this.#source, definition) !== undefined;
  }

  require(name: RuleFunction): void {
    if (this.#exported[name] !== 'function') throw missingExport(this.#source, name, this.#exported);
  }

  /** Calls one of the rule's functions, and returns what `inside.ts` makes of its result. */
  call(name: RuleFunction, input: unknown, graph?: RuleGraph): unknown {
    const { interpreter, entries } = this.#sandbox;
    const text = JSON.stringify(input);
    const run = () => interpreter.call(entries[name], text);
    this.#begin(this.#loaded, MAX_RULE_STEPS, name, graph);
    try {
      return parsed(run());
    } catch (error) {
      const { fault, line } = this.#faultOf(error, run);
      throw new RuleError(fault, line ?? lineDefining(this.#source, name));
    }
  }

  /** What kind of thing stands in the last call's result, at a path of indices: "a Set", "nothing". */
  kindAt(...path: number[]): string {
    const { interpreter, entries } = this.#sandbox;
    try {
      return excerpt(interpreter.call(entries.kindAt, JSON.stringify(path)));
    } catch {
      return 'something else';
    }
  }

  faultIn(name: RuleFunction, fault: string): RuleError {
    return new RuleError(fault, lineDefining(this.#source, name));
  }

  #load(source: string): string {
    const { interpreter, entries } = this.#sandbox;
    return interpreter.call(entries.adopt, interpreter.evaluate(source, RULE_FILE));
  }

  #begin(snapshot: Snapshot, steps: number, running?: RuleFunction, graph?: RuleGraph): void {
    const { interpreter } = this.#sandbox;
    let deadline: number | undefined;
    interpreter.restore(snapshot, steps);
    interpreter.onAsk = (question, text) => {
      deadline ??= Date.now() + 1000 * MAX_RULE_SOLVER_SECONDS;
      if (SOLVERS.includes(question) && running !== 'claim') {
        throw new RuleError(
          `${question} works only inside claim, since a reduction must not solve the problem itself.`,
        );
      }
      if (Date.now() > deadline) throw new DeadlinePassed();
      const answer = JSON.stringify(this.#answer(question, text, deadline, graph));
      interpreter.spend(STEPS_PER_QUESTION + STEPS_PER_CHARACTER * (text.length + answer.length));
      return answer;
    };
  }

  #answer(question: string, text: string, deadline: number, graph?: RuleGraph): unknown {
    if (question === 'tooLong' || text.length > MAX_RULE_RESULT_CHARACTERS) {
      throw new RuleError(
        `The result is too large: it may have ${formatNumber(MAX_RULE_RESULT_CHARACTERS)} characters.`,
      );
    }
    if (question === 'arrange' && text.length > MAX_ARRANGED_CHARACTERS) {
      throw new RuleError(
        `The sets are too large for arrange: they may have ${formatNumber(MAX_ARRANGED_CHARACTERS)} characters.`,
      );
    }
    if (question === 'arrange') return arrange(parsed(text) as RuleSets);
    if (SOLVERS.includes(question)) return runSolver(question, parsed(text), deadline);
    if ((question === 'neighbours' || question === 'position') && graph) {
      return Object.fromEntries(graph.vertices.map((v) => [v, graph[question](v)]));
    }
    throw new RuleError(
      `The graph has no vertex “${excerpt(text)}”. ${indexLoopAdvice(this.#source) ?? ''}`.trim(),
    );
  }

  /** Words whatever stopped the rule. `again` repeats the call, if one was under way. */
  #faultOf(error: unknown, again: () => void): RuleError {
    const { interpreter } = this.#sandbox;
    const limit = interpreter.limitBehind(error);
    if (!limit && error instanceof Thrown) return this.#exception(error);
    const line = this.#stoppedLine();
    if (limit === 'steps') return new RuleError(PAST_LIMIT.steps, this.#endlessLine(again) ?? line);
    if (limit) return new RuleError(PAST_LIMIT[limit], line);
    if (error instanceof DeadlinePassed) {
      return new RuleError(
        `The rule was still waiting for an imported function after ${MAX_RULE_SOLVER_SECONDS} seconds. Try smaller graphs.`,
        line,
      );
    }
    if (error instanceof InputError) return new RuleError(error.message, line);
    if (error instanceof WebAssembly.RuntimeError)
      return new RuleError('The rule crashed its interpreter.', line);
    throw error;
  }

  #exception({ value }: Thrown): RuleError {
    const { interpreter, entries } = this.#sandbox;
    try {
      const [name, message, stack] = JSON.parse(interpreter.call(entries.describeThrown, value));
      return thrownFault(this.#source, `${name}`, `${message}`, `${stack}`);
    } catch {
      return new RuleError(
        'The rule threw something that cannot be shown.',
        lineMatching(this.#source, /\bthrow\b/),
      );
    }
  }

  #stoppedLine(): number | undefined {
    const { interpreter, entries } = this.#sandbox;
    return placeIn(interpreter.callInStopped(entries.stackHere, DIAGNOSIS_STEPS)).line;
  }

  #endlessLine(again: () => void): number | undefined {
    const { interpreter, empty } = this.#sandbox;
    try {
      interpreter.restore(empty, DIAGNOSIS_STEPS);
      this.#load(withCallsInLoops(this.#source));
      again();
    } catch (error) {
      if (interpreter.limitBehind(error) === 'steps') return this.#stoppedLine();
    }
    return undefined;
  }
}
