import { STAGES } from '$lib/features/site';
import type { ReductionPages } from './pages';

/** A source problem other than the paper's. Its code is fetched when it is chosen. */
export interface OtherProblem {
  readonly id: string;
  readonly name: string;
  load(): Promise<{ default: ReductionPages }>;
}

export const STAGE_NAMES = ['edit', 'encode', 'mirror', 'proof'];

/** Such as `/hitting-set/mirror`. The paper's problem has no id, and is at `/mirror`. */
export const stageRoute = (stage: number, problem?: string): string =>
  problem ? `/${problem}/${STAGE_NAMES[stage]}` : STAGES[stage];
