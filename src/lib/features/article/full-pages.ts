/** The site's full pages, in the states that the article's figures are in. */
import type { Game } from '$lib/core/hangman/game';
import { saveTurns } from '$lib/core/hangman/saved-turns';
import type { Encoding } from '$lib/core/reductions/dominating-set/encoding';
import type { DominatingSetStages } from '$lib/features/dominating-set';
import { Play } from '$lib/features/play';
import type { ArgumentCursor } from '$lib/features/reduction';

export interface FullPage {
  readonly route: string;
  readonly state: unknown;
}

function stagePage(route: string, stages: DominatingSetStages, changes: object): FullPage {
  const state = stages.saved.save();
  return { route, state: { ...state, stages: { ...state.stages, ...changes } } };
}

export const graphPage = (stages: DominatingSetStages): FullPage => stagePage('/graph', stages, {});

export const encodePage = (stages: DominatingSetStages, encoding: Encoding): FullPage =>
  stagePage('/encode', stages, {
    encoding,
    construction: { ...stages.construction.saved.save(), step: stages.construction.last },
  });

export const mirrorPage = (stages: DominatingSetStages, { turns }: Game, d: number): FullPage =>
  stagePage('/mirror', stages, {
    d,
    match: { ...stages.match.saved.save(), turns: saveTurns(turns), step: turns.length },
  });

export const proofPage = (stages: DominatingSetStages, cursor: ArgumentCursor): FullPage =>
  stagePage('/proof', stages, { proof: { ...cursor.saved.save(), view: cursor.argument.id } });

export function playPage(prepare: (play: Play) => void): FullPage {
  const play = new Play();
  prepare(play);
  return { route: '/play', state: play.saved.save() };
}
