import { withinSteps } from '$lib/core/clock';

export type Report<Progress> = (progress: Progress) => void;

/** A call into the core that may be long. It takes one plain input, and may report progress. */
export interface Task<Input = never, Output = unknown, Progress = unknown> {
  /** The name by which the page asks a worker to run it. */
  readonly name: string;
  run(input: Input, report: Report<Progress>): Output | Promise<Output>;
  /**
   * Whether the page may try this input without a worker. `STEPS_ON_THE_PAGE` limits its searches, but the
   * rest must be quick.
   */
  isSmall?(input: Input): boolean;
}

type TaskOf<Run> = Run extends (input: infer Input, report: Report<infer Progress>) => infer Output
  ? Task<Input, Awaited<Output>, unknown extends Progress ? never : Progress>
  : never;

/** A task that returns a promise cannot be answered at once. */
type SizeTest<Run> = Run extends (input: infer Input, report: never) => infer Output
  ? Output extends Promise<unknown>
    ? never
    : (input: Input) => boolean
  : never;

/** A feature's tasks. Export them from its `tasks.ts`, where the worker finds them. */
export function defineTasks<Runs extends Record<string, (input: never, report: never) => unknown>>(
  feature: string,
  runs: Runs,
  isSmall: { readonly [Name in keyof Runs]?: NoInfer<SizeTest<Runs[Name]>> } = {},
): { readonly [Name in keyof Runs]: TaskOf<Runs[Name]> } {
  const tasks = Object.entries(runs).map(([name, run]) => [
    name,
    { name: `${feature}/${name}`, run, isSmall: isSmall[name] },
  ]);
  return Object.fromEntries(tasks);
}

/** A small input can still be hard. After so many steps the page gives up, and asks a worker. */
export const STEPS_ON_THE_PAGE = 1_000_000;

/** The task's result, if the input is small and turns out to be easy. */
export function runAtOnce<Input, Output, Progress>(
  { run, isSmall }: Task<Input, Output, Progress>,
  input: Input,
): Output | undefined {
  return isSmall?.(input) ? withinSteps(STEPS_ON_THE_PAGE, () => run(input, () => {}) as Output) : undefined;
}
