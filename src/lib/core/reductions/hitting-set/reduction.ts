import { bounds } from '../../bounds.ts';
import type { ListedReduction } from '../reduction.ts';
import { say } from '../sentence.ts';
import { guesserWins } from './arguments/guesser-wins.ts';
import { properWords } from './arguments/proper-words.ts';
import { setterWins } from './arguments/setter-wins.ts';
import { hardness } from './arguments/hardness.ts';
import { withFillers } from './arguments/with-fillers.ts';
import { encodeSetFamily } from './encoding.ts';
import { SETS_INPUT } from './input.ts';
import { smallestHittingSet, type SetFamily } from './set-family.ts';
import { elementLook, setLook } from './looks.ts';
import { membershipScene } from './membership-scene.ts';
import { mirrorOf, type SetMarks } from './mirror.ts';
import type { SetProblem } from './problem.ts';

export interface SetReduction<Instance> extends ListedReduction<Instance, SetMarks> {
  readonly problem: SetProblem<Instance>;
}

/** The reduction and its proof, in the problem's own words. */
export function setReduction<Instance extends object>(problem: SetProblem<Instance>): SetReduction<Instance> {
  const { id, name, input, quantity, wording } = problem;
  const construction = withFillers(problem);
  return {
    problem,
    id,
    name,
    input,
    quantity,
    solve: (instance, watch) => smallestHittingSet(problem.setFamilyOf(instance), watch),
    encode: (instance) => encodeSetFamily(problem.setFamilyOf(instance)),
    valueFor: (size) => bounds(size - 1, size - 1),
    meaning: () =>
      `W = ${quantity.name} − 1, where ${quantity.name} is the fewest ${wording.elements} that ${wording.touch} ${wording.all}.`,
    mirror: (instance, game) => mirrorOf(problem.setFamilyOf(instance), game),
    arguments: [properWords, guesserWins, setterWins, hardness].map((argue) => argue(problem, construction)),
  };
}

const HITTING_SET: SetProblem<SetFamily> = {
  id: 'hitting-set',
  name: 'Hitting Set',
  input: SETS_INPUT,
  quantity: { name: 'τ', tex: '\\tau' },
  // Elements are said to "touch" sets, because "hit" already has a meaning in the game.
  wording: {
    element: 'element',
    elements: 'elements',
    set: 'set',
    sets: 'sets',
    touch: 'touch',
    touches: 'touches',
    touched: 'touched',
    untouched: 'untouched',
    all: 'every set',
    solution: 'hitting set',
    rule: 'A set is touched by each of its elements.',
    variable: 'S',
    members: 'the members of $S$',
  },
  hardness: 'Karp proved this in 1972.',
  setFamilyOf: (family) => family,
  nameSet: ({ names }, set) => say`set ${names?.[set].replace(/^set /i, '') ?? set + 1}`,
  labelSet({ names }, set) {
    const name = names?.[set] ?? `${set + 1}`;
    // A short label would be drawn in a circle, like an element.
    return names && name.length > 3 ? name : `set ${name}`;
  },
  scene: ({ instance }, marks) =>
    membershipScene(
      instance,
      instance.sets.map((_, set) => HITTING_SET.labelSet(instance, set)),
      {
        element: (element) => elementLook(element, marks),
        set: (set) => setLook(set, HITTING_SET.wording, marks),
        edge({ set, element }) {
          if (!marks || marks.open.includes(set)) return {};
          return { role: element === marks.hit || marks.set.includes(element) ? 'dominating' : 'faded' };
        },
      },
    ),
};

export const hittingSet = setReduction(HITTING_SET);
