import { COURSES, type Preset } from '$lib/core/assignment/courses/courses';
import type { HandoutTies } from '$lib/core/assignment/handout';

const IS_PLAIN = /^[\w ./:+,-]*$/;

/** The shell command that tests one solution on the user's own computer. */
export function trialCommand(program: Preset | { build: string; run: string }, ties: HandoutTies): string {
  if ('id' in program) {
    const { id, className } = program;
    const flags = [
      ...(className === COURSES[id].className ? [] : [`--class ${className}`]),
      ...(ties === COURSES[id].ties ? [] : [`--ties ${ties}`]),
    ];
    return ['hangman-lab test --course', id, ...flags, '.'].join(' ');
  }
  const [build, run] = [program.build.trim(), program.run.trim()];
  // The autograder gives the command to a shell, but `hangman-lab test` starts it directly.
  const start = IS_PLAIN.test(run) ? run : `sh -c '${run.replaceAll("'", String.raw`'\''`)}'`;
  return `${build && `${build} && `}hangman-lab test --ties ${ties} -- ${start}`;
}
