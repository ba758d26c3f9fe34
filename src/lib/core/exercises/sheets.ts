/** Builds the printed exercise sheets and their answer keys. */
import { formatSvg } from '../figure/svg.ts';
import { EXERCISE_IDS, EXERCISES, pose, type ExerciseId } from './exercises.ts';

export interface SheetOrder {
  readonly seeds: readonly string[];
  readonly ids: readonly ExerciseId[];
  readonly side: 'sheet' | 'key';
}

export interface Sheet {
  readonly seed: string;
  readonly exercises: readonly {
    readonly heading: string;
    /** The question, or in a key the solution. */
    readonly text: string;
    readonly lines: readonly string[];
    readonly svgs: readonly string[];
  }[];
}

export function makeSheets(
  { seeds, ids, side }: SheetOrder,
  onProgress: (done: number) => void = () => {},
): Sheet[] {
  return seeds.map((seed, done) => {
    onProgress(done);
    const exercises = EXERCISE_IDS.filter((id) => ids.includes(id)).map((id) => {
      const { title } = EXERCISES[id];
      const problem = pose(id, seed);
      const { lines, figures } = problem.printed()[side];
      return {
        heading: `${EXERCISE_IDS.indexOf(id) + 1}. ${title}`,
        text: side === 'sheet' ? problem.question : problem.solution.text,
        lines,
        svgs: figures.map((figure) => formatSvg(figure, title)),
      };
    });
    return { seed, exercises };
  });
}
