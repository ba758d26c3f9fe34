/** How elements and sets look in any problem's picture of a game. */
import type { SceneVertex } from '../../figure/scene.ts';
import type { SetMarks } from './mirror.ts';
import type { Wording } from './problem.ts';

type Look = Partial<SceneVertex>;

export function elementLook(element: number, marks?: SetMarks): Look {
  const order = marks?.set.indexOf(element) ?? -1;
  if (order >= 0) return { role: 'chosen', badge: `${order + 1}`, description: 'chosen' };
  if (element === marks?.next) return { badge: 'next' };
  return element === marks?.hit ? { role: 'hit', badge: 'hit', description: 'the hit' } : {};
}

export function setLook(set: number, { touched, untouched }: Wording, marks?: SetMarks): Look {
  if (!marks) return {};
  if (set === marks.survivor) return { role: 'survivor', badge: 'word', description: 'its word is left' };
  if (marks.struck.includes(set))
    return { role: 'dominated', badge: 'filler', description: 'its filler was a miss' };
  return marks.open.includes(set) ? { description: untouched } : { role: 'dominated', description: touched };
}

export const solutionLegend = ({ touched, untouched, sets, chosen = 'chosen', setsAreLinks }: Wording) =>
  setsAreLinks
    ? { chosen: `${chosen}: its ${sets} are ${touched}` }
    : { chosen, dominated: touched, plain: untouched };

export const gameLegend = (wording: Wording, marks?: Pick<SetMarks, 'faulty'>) => ({
  ...solutionLegend(wording),
  chosen: wording.setsAreLinks ? `a miss: its ${wording.sets} are ${wording.touched}` : 'a miss',
  hit: 'the hit',
  survivor: wording.setsAreLinks ? 'in the word left' : 'the setter’s word',
  ...(marks?.faulty && { faulty: 'its word still fits' }),
});
