import { describeBounds } from '$lib/core/bounds';
import { slide, type Chapter } from '$lib/kit/slides/entry';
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

const OWN_GRAPH = 'five letters need four neighbours';

export const wordleChapter = ({ play, domination, cover, alphabet }: WordleSlides): Chapter => ({
  name: 'Wordle',
  slides: [
    slide({
      id: 'marks',
      title: 'Wordle is hard too',
      timeline: new Steps(1),
      view: Marks,
      props: { play },
      notes: () => [
        'This chapter follows Lokshtanov and Subercaseaux, “Wordle is NP-hard”, FUN 2022, and keeps its theorem numbers.',
        'Watch for both e’s being given a colour. The secret has one e, and one copy colours only one tile.',
      ],
      explore: () => ['/wordle', { tab: 'play', play: play.saved.save() }],
    }),
    slide({
      id: 'wordleMirror',
      title: 'A graph as Wordle words',
      ownGraph: OWN_GRAPH,
      timeline: domination.walkthrough,
      view: WordleMirror,
      props: { domination },
      printedSteps: [0, 2],
      notes: () => [
        'Ask what plays the part of a miss. The answer is a guess that comes back all grey.',
        ...(domination.gamma.result && domination.value.result
          ? [
              `Here ${describeBounds('γ', domination.gamma.result)} and ${describeBounds('W', domination.value.result)}.`,
            ]
          : []),
      ],
      explore: () => ['/wordle', { tab: 'domination', domination: domination.saved.save() }],
    }),
    slide({
      id: 'wordleBounds',
      title: 'Close is good enough',
      ownGraph: OWN_GRAPH,
      timeline: allAtOnce(domination.doublings),
      printedSteps: [0, 1],
      view: WordleBounds,
      props: { domination },
      notes: () => [
        'Before the click, ask whether a gap of 4 spoils the reduction. Then point at the last row only.',
      ],
      explore: () => [
        '/wordle',
        { tab: 'domination', domination: { ...domination.saved.save(), view: 'bounds' } },
      ],
    }),
    slide({
      id: 'wordleCover',
      title: 'With long words: Set Cover',
      timeline: following(() => cover.timeline),
      view: WordleCover,
      props: { cover },
      printedSteps: [3],
      notes: () => [
        'Ask why one element may stay uncovered. The answer: the last word left needs only to be guessed.',
      ],
      explore: () => ['/wordle', { tab: 'cover', cover: cover.saved.save() }],
    }),
    slide({
      id: 'wordleAlphabet',
      title: 'With few letters it is easy',
      timeline: alphabet.match,
      view: WordleAlphabet,
      props: { small: alphabet },
      notes: () => [
        'First ask what both reductions needed that English lacks. The answer is an alphabet that grows.',
      ],
      explore: () => ['/wordle', { tab: 'alphabet', alphabet: alphabet.saved.save() }],
    }),
  ],
});
