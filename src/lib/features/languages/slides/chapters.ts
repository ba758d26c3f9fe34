import { slide, type Chapter } from '$lib/kit/slides/entry';
import { bulletsSlide } from '$lib/kit/slides/bullets';
import { Steps } from '$lib/kit/timeline/steps.svelte';
import GraphAsLanguage from './GraphAsLanguage.svelte';
import type { LanguageSlides } from './language-slides';
import Lemma13 from './Lemma13.svelte';

export const languagesChapter = ({ graphAsLanguage, accepting, unknown }: LanguageSlides): Chapter => ({
  name: 'Languages',
  slides: [
    slide({
      id: 'carryover',
      title: 'Hangman on any language',
      view: GraphAsLanguage,
      props: { graphAsLanguage },
      notes: () => [
        'This is Section 5 of the paper. It needs regular expressions and grammars, so hide it from a class that has not met them.',
      ],
      explore: () => ['/languages', { tab: 'carryover', carryover: graphAsLanguage.saved.save() }],
    }),
    bulletsSlide({
      id: 'machines',
      title: 'A machine as a dictionary',
      bullets: [
        [
          'A machine',
          'It reads a word from a tape, and may accept it. The words of one length that it accepts make a dictionary.',
        ],
        ['C and w', 'Take any machine, C, and any input, w. We want to know whether C accepts w.'],
        ['α and β', 'These are two new letters, alpha and beta. Each is also a word of length 1.'],
        [
          'The machine C′',
          'We build it from C and w. It always accepts α. Given β, it writes w on the tape and then runs as C does.',
        ],
        [
          'The game on C′',
          'If C accepts w, there are two words and the setter forces a miss: $W = 1$. If not, α is the only word, and $W = 0$.',
        ],
      ],
      notes: () => ['Before the last row, ask for the value of a dictionary of one word, and of two.'],
      explore: () => ['/languages', { tab: 'membership', membership: accepting.saved.save() }],
    }),
    slide({
      id: 'lemma13',
      title: 'One word, or two?',
      timeline: accepting,
      view: Lemma13,
      props: { membership: accepting, asksFirst: false },
      notes: () => [
        'This machine looks for a double letter. Let the class predict its answer, and then click through the run.',
        'The paper says “C accepts β”. It means that C accepts w, and so C′ accepts β.',
      ],
      explore: () => ['/languages', { tab: 'membership', membership: accepting.saved.save() }],
    }),
    slide({
      id: 'undecidable',
      title: 'How long should we wait?',
      timeline: new Steps(1),
      view: Lemma13,
      props: { membership: unknown, asksFirst: true },
      notes: () => [
        'No budget is safe. This machine follows the Collatz sequence of its input, and accepts if it reaches 1.',
        'Press “Explore this” and raise the budget: it does accept, so a “no” here would have been wrong.',
      ],
      explore: () => ['/languages', { tab: 'membership', membership: unknown.saved.save() }],
    }),
  ],
});
