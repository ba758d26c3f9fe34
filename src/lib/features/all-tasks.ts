/** Runs, inside the worker, the tasks of every feature's `tasks.ts`, and the search of every listed reduction. */
import { LISTED_REDUCTIONS } from '$lib/core/reductions/listed';
import type { RunTask } from '$lib/kit/query/pool';
import type { Task } from '$lib/kit/query/task';
import { solveTask } from './reduction/solve-task';

const modules = import.meta.glob<Record<string, Record<string, Task>>>('./*/tasks.ts', { eager: true });
const tasks = Object.values(modules).flatMap(Object.values).flatMap<Task>(Object.values);
const runs = Object.fromEntries(
  [...tasks, ...LISTED_REDUCTIONS.map(solveTask)].map(({ name, run }) => [name, run]),
);

export const runTask: RunTask = (name, input, report) => runs[name](input as never, report);
