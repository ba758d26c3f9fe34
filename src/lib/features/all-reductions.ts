import type { OtherProblem } from './reduction/problems';

/** The problems that the stage pages offer beside the paper's. Links hold the ids, so never change one. */
export const OTHER_PROBLEMS: readonly OtherProblem[] = [
  { id: 'hitting-set', name: 'Hitting Set', load: () => import('./hitting-set/pages') },
  { id: 'vertex-cover', name: 'Vertex Cover', load: () => import('./vertex-cover/pages') },
  {
    id: 'two-letters',
    name: 'Vertex Cover, 2 letters',
    load: () => import('./vertex-cover/two-letters/pages'),
  },
  { id: 'sat', name: 'SAT', load: () => import('./sat/pages') },
];
