import type { Section } from './section';
import * as bothDirections from './sections/BothDirections.svelte';
import * as cheatingGame from './sections/CheatingGame.svelte';
import * as counting from './sections/Counting.svelte';
import * as decisionProblem from './sections/DecisionProblem.svelte';
import * as dominatingSets from './sections/DominatingSets.svelte';
import * as fewMisses from './sections/FewMisses.svelte';
import * as graphAsWords from './sections/GraphAsWords.svelte';
import * as greedyFails from './sections/GreedyFails.svelte';
import * as letterOrder from './sections/LetterOrder.svelte';
import * as mirror from './sections/Mirror.svelte';
import * as theorem from './sections/Theorem.svelte';
import * as threeMatchings from './sections/ThreeMatchings.svelte';

export const SECTIONS: readonly Section[] = [
  cheatingGame,
  greedyFails,
  decisionProblem,
  dominatingSets,
  graphAsWords,
  letterOrder,
  threeMatchings,
  mirror,
  bothDirections,
  theorem,
  fewMisses,
  counting,
];
