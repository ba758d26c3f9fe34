import type { Component } from 'svelte';
import type { Article } from '../article.svelte';
import BoxesFigure from './BoxesFigure.svelte';
import DirectionsFigure from './DirectionsFigure.svelte';
import DominationFigure from './DominationFigure.svelte';
import FormulaFigure from './FormulaFigure.svelte';
import GameFigure from './GameFigure.svelte';
import GreedyFigure from './GreedyFigure.svelte';
import MatchingsFigure from './MatchingsFigure.svelte';
import MirrorFigure from './MirrorFigure.svelte';
import OrderFigure from './OrderFigure.svelte';
import PlanFigure from './PlanFigure.svelte';
import ReachFigure from './ReachFigure.svelte';
import TheoremFigure from './TheoremFigure.svelte';
import WordsFigure from './WordsFigure.svelte';

/** What each name after `::figure` in article.md draws. */
export const FIGURE_VIEWS: Readonly<Record<string, Component<{ article: Article }>>> = {
  game: GameFigure,
  greedy: GreedyFigure,
  plan: PlanFigure,
  formula: FormulaFigure,
  domination: DominationFigure,
  words: WordsFigure,
  order: OrderFigure,
  matchings: MatchingsFigure,
  mirror: MirrorFigure,
  directions: DirectionsFigure,
  theorem: TheoremFigure,
  reach: ReachFigure,
  boxes: BoxesFigure,
};
