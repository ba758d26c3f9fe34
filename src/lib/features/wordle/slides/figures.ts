import { exactValue, liveFigure, type FigureKind } from '$lib/features/slides';
import { Steps } from '$lib/kit/timeline/steps.svelte';
import { following, type Timeline } from '$lib/kit/timeline/timeline';
import { ALL_DOUBLINGS } from '../domination/domination.svelte';
import Marks from './Marks.svelte';
import WordleAlphabet from './WordleAlphabet.svelte';
import WordleBounds from './WordleBounds.svelte';
import WordleCover from './WordleCover.svelte';
import WordleMirror from './WordleMirror.svelte';
import type { WordleSlides } from './wordle-slides.svelte';

/** One click makes all the doublings, since they all make the same point. */
const allAtOnce = (doublings: Steps): Timeline => ({
  last: 1,
  get step() {
    return Math.min(1, doublings.save());
  },
  set step(step) {
    doublings.step = step > 0 ? ALL_DOUBLINGS : 0;
  },
});

export function wordleFigures(slides: WordleSlides): FigureKind[] {
  const { play, domination, cover, alphabet } = slides;
  const searches = [slides];
  const onGraph = {
    props: { domination },
    searches,
    ownGraph: 'five letters need four neighbours',
    values: [
      exactValue('gamma', 'γ, the size of a smallest dominating set.', () => domination.gamma.result),
      exactValue('W', 'W, the guesses that a perfect guesser needs.', () => domination.value.result),
    ],
  };
  return [
    {
      name: 'wordle-marks',
      description: 'A secret and a guess in Wordle. A click colours the guess.',
      place: () =>
        liveFigure({
          timeline: new Steps(1),
          view: Marks,
          props: { play },
          explore: () => ['/wordle', { tab: 'play', play: play.saved.save() }],
        }),
    },
    {
      name: 'wordle-mirror',
      description: 'A 4-regular graph becomes Wordle words, and a game is played on both.',
      place: () =>
        liveFigure({
          ...onGraph,
          timeline: domination.walkthrough,
          view: WordleMirror,
          printedSteps: [0, 2],
          explore: () => ['/wordle', { tab: 'domination', domination: domination.saved.save() }],
        }),
    },
    {
      name: 'wordle-bounds',
      description: 'Wordle’s value between γ and γ + 4. A click makes many copies of the graph.',
      place: () =>
        liveFigure({
          ...onGraph,
          timeline: allAtOnce(domination.doublings),
          view: WordleBounds,
          printedSteps: [0, 1],
          explore: () => [
            '/wordle',
            { tab: 'domination', domination: { ...domination.saved.save(), view: 'bounds' } },
          ],
        }),
    },
    {
      name: 'wordle-cover',
      description: 'Set Cover becomes Wordle words, and a game is played on them.',
      place: () =>
        liveFigure({
          timeline: following(() => cover.timeline),
          view: WordleCover,
          props: { cover },
          searches,
          values: [exactValue('W', 'W, the guesses that a perfect guesser needs.', () => cover.value.result)],
          printedSteps: [3],
          explore: () => ['/wordle', { tab: 'cover', cover: cover.saved.save() }],
        }),
    },
    {
      name: 'wordle-alphabet',
      description: 'A game of Wordle in which each guess uses up a letter at every position.',
      place: () =>
        liveFigure({
          timeline: alphabet.match,
          view: WordleAlphabet,
          props: { small: alphabet },
          searches,
          explore: () => ['/wordle', { tab: 'alphabet', alphabet: alphabet.saved.save() }],
        }),
    },
  ];
}
