import type { Inline } from '$lib/core/document/document';
import { greedyReply } from '$lib/core/hangman/greedy';
import { counted } from '$lib/core/prose';
import { hangmanTasks } from '$lib/features/hangman';
import { Play } from '$lib/features/play';
import { argumentFigure } from '$lib/features/reduction';
import { exactValue, liveFigure, type FigureKind, type ValueKind } from '$lib/features/slides';
import { Query } from '$lib/kit/query/query.svelte';
import { Steps } from '$lib/kit/timeline/steps.svelte';
import Theorem1Picture from '../Theorem1Picture.svelte';
import type { Bait as BaitState } from './bait';
import Bait from './Bait.svelte';
import Cheat from './Cheat.svelte';
import GameValue from './GameValue.svelte';
import type { GreedySlides } from './greedy-slides.svelte';
import Lose from './Lose.svelte';
import { OPENING } from '$lib/core/hangman/opening-terms';
import type { Opening } from './opening.svelte';
import { FEW_WORDS, SHORT_GAME } from './short-game';
import ShortGame from './ShortGame.svelte';

const TURNS_REPLAYED = 3;

const openingValues = ({ dictionary }: Opening): ValueKind[] => [
  { name: 'words', description: 'The number of words.', compute: () => dictionary.words.length },
  { name: 'length', description: 'The number of letters in a word.', compute: () => OPENING.length },
  { name: 'misses', description: 'The number of misses at which the setter wins.', compute: () => OPENING.d },
];

function baitValues({ play, families }: BaitState): ValueKind[] {
  const kept = {
    greedy: () => families.result && greedyReply(families.result),
    best: () => families.result?.[0],
  };
  return Object.entries(kept).flatMap(([setter, family]): ValueKind[] => [
    {
      name: `${setter}-words`,
      description: `The words that the ${setter} setter keeps.`,
      compute(): Inline[] | undefined {
        const words = family()?.words;
        return words && [{ type: 'names', named: { words }, dictionary: play.dictionary }];
      },
    },
    {
      name: `${setter}-cost`,
      description: 'What those words cost the guesser, such as “1 miss”.',
      compute() {
        const value = family()?.value;
        return value?.exact ? counted(value.lower, 'miss', 'misses') : undefined;
      },
    },
  ]);
}

export const greedyFigures = ({ opening, bait, tree, theorem, proof }: GreedySlides): FigureKind[] => [
  {
    name: 'hangman',
    description: 'The class plays Hangman on English words against the greedy setter, and loses.',
    place: () =>
      liveFigure({
        timeline: opening.guesses,
        view: Lose,
        props: { opening },
        values: openingValues(opening),
        printedSteps: [0, Infinity],
        explore: (step) => ['/play', opening.playAfter(step).saved.save()],
      }),
  },
  {
    name: 'families',
    description: 'The first turns of that game, with the words that fit each answer.',
    place: () =>
      liveFigure({
        timeline: new Steps(TURNS_REPLAYED),
        view: Cheat,
        props: { opening },
        values: openingValues(opening),
        printedSteps: [1],
        explore: (step) => ['/play', opening.playAfter(Math.max(1, step)).saved.save()],
      }),
  },
  {
    name: 'short-game',
    description: 'Three guesses on five words, to show the rules.',
    place() {
      const value = new Query(hangmanTasks.solve, () => FEW_WORDS);
      return liveFigure({
        timeline: new Steps(SHORT_GAME.length - 1),
        view: ShortGame,
        props: {},
        searches: [value],
        values: [exactValue('W', 'W, the value of the five words.', () => value.result)],
        explore() {
          const play = new Play();
          play.words.use('Five words', FEW_WORDS);
          return ['/play', play.saved.save()];
        },
      });
    },
  },
  {
    name: 'bait',
    description: 'Three words on which the largest family is not the best. A click shows what each costs.',
    place: () =>
      liveFigure({
        timeline: new Steps(1),
        view: Bait,
        props: { bait },
        searches: [bait.families],
        values: baitValues(bait),
        printedSteps: [0, 1],
        explore: () => ['/play', bait.play.saved.save()],
      }),
  },
  {
    name: 'game-tree',
    description: 'Every game on four words, as a tree whose boxes open.',
    place: () =>
      liveFigure({
        view: GameValue,
        props: { play: tree },
        searches: [tree.tree],
        values: [exactValue('W', 'W, the value of the four words.', () => tree.tree.result?.[''])],
        explore: () => ['/play', { ...tree.saved.save(), view: 'tree' }],
      }),
  },
  {
    name: 'theorem1',
    description: 'The proof that greedy can fall behind by any number of misses.',
    place: () =>
      argumentFigure({
        cursor: proof,
        picture: Theorem1Picture,
        values: [{ name: 'gap', description: 'm, the gap in the example.', compute: () => theorem.m }],
        explore: () => ['/greedy', theorem.saved.save()],
      }),
  },
];
