import { counted } from '$lib/core/prose';
import { spell } from '$lib/core/words/dictionary';
import { argumentSlide } from '$lib/features/reduction';
import { slide, type Chapter } from '$lib/kit/slides/entry';
import { bulletsSlide } from '$lib/kit/slides/bullets';
import { Steps } from '$lib/kit/timeline/steps.svelte';
import Theorem1Picture from '../Theorem1Picture.svelte';
import Bait from './Bait.svelte';
import Cheat from './Cheat.svelte';
import GameValue from './GameValue.svelte';
import Lose from './Lose.svelte';
import type { GreedySlides } from './greedy-slides.svelte';
import { OPENING } from './opening-terms';

const TURNS_REPLAYED = 3;

export const greedyChapters = ({ opening, bait, theorem, proof }: GreedySlides): Chapter[] => [
  {
    name: 'The cheater',
    slides: [
      slide({
        id: 'lose',
        title: 'Guess my word',
        timeline: opening.guesses,
        view: Lose,
        printedSteps: [0, Infinity],
        props: { opening },
        notes: () => [
          'Do not explain the cheating yet. Type the letters that the class calls out, or press Next to guess the commonest letter.',
          `The class cannot win: the setter is greedy, over ${counted(opening.dictionary.words.length, 'word')}, and forces ${OPENING.d} misses from any guesser.`,
        ],
        explore: (step) => ['/play', opening.playAfter(step).saved.save()],
      }),
      slide({
        id: 'cheat',
        title: 'There never was a word',
        timeline: new Steps(TURNS_REPLAYED),
        view: Cheat,
        printedSteps: [1],
        props: { opening },
        notes: () => [
          'This replays the class’s own guesses. Let them check that no answer was a lie.',
          'Someone will choose the largest family. That is the usual programming assignment.',
        ],
        explore: (step) => ['/play', opening.playAfter(Math.max(1, step)).saved.save()],
      }),
      bulletsSlide({
        id: 'rules',
        title: 'The rules of Evil Hangman',
        bullets: [
          [
            'The players',
            'Both know a dictionary: a list of words of one length, on an alphabet of any size. The guesser names letters, one at a time, and the setter answers.',
          ],
          [
            'Hit or miss',
            'For a hit, the setter shows every position of the letter in the word. A miss says that the word lacks it. The game ends when the word is spelled.',
          ],
          [
            'The cheat',
            'The setter never chooses a word. It may give any answer, so long as some word of the dictionary fits all its answers so far.',
          ],
          [
            'The value $W$',
            'The most misses that the setter can force, however well the guesser plays. Hits cost nothing.',
          ],
          [
            'The question',
            'Given a dictionary and a number $d$, can the setter force $d$ misses? In symbols: is $W ≥ d$? If so, we say that the setter wins.',
          ],
        ],
        notes: () => [
          'Write the question on the board, and leave it there. The whole lecture is about it.',
          'A slip in the paper: its introduction says “more than d” misses, but its proof needs “at least d”.',
        ],
        explore: () => ['/play', opening.playAfter(0).saved.save()],
      }),
    ],
  },
  {
    name: 'Greedy fails',
    slides: [
      slide({
        id: 'bait',
        title: 'Is the largest family the best?',
        timeline: new Steps(1),
        view: Bait,
        printedSteps: [0, 1],
        props: { bait },
        notes: () => [
          'Take a show of hands.',
          ...(bait.families.result ?? []).map(
            ({ words, value }) =>
              `Keeping ${words.map((w) => spell(bait.play.dictionary, bait.play.dictionary.words[w])).join(' and ')} leads to ${counted(value.lower, 'miss', 'misses')}.`,
          ),
        ],
        explore: () => ['/play', bait.play.saved.save()],
      }),
      slide({
        id: 'value',
        title: 'The value of a dictionary',
        view: GameValue,
        props: { play: bait.play },
        notes: () => [
          'Click a box to open it, and let the class work out its number first. The tree is Equation 2 of the paper.',
        ],
        explore: () => ['/play', { ...bait.play.saved.save(), view: 'tree' }],
      }),
      argumentSlide({
        cursor: proof,
        picture: Theorem1Picture,
        recall: [
          ['Greedy', 'The setter that always gives the answer that keeps the most words.'],
          [
            'The number $m$',
            'Any whole number from 1 up. It is the gap that we want between the two setters.',
          ],
          ['The idea', 'Offer greedy many words that are easy to guess, and a few that are hard.'],
        ],
        notes: () => [
          'Before line 2, ask which letter the guesser should try first. The answer is a.',
          'At line 4, click the letters that the class calls out. “Explore this” plays both setters side by side.',
        ],
        explore: () => ['/greedy', theorem.saved.save()],
      }),
    ],
  },
];
