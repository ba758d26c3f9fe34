/** Finds the letters that a program's output names: one at a time, or in a list of those tried. */
import { group, pairs } from 'd3-array';
import { lettersOf } from '../../../text/letters.ts';
import type { Line } from '../../../text/lines.ts';
import { isLetter } from '../../letters.ts';
import {
  labelOf,
  LONE_LETTER,
  LONGEST_LABEL,
  nextWordOf,
  placeOf,
  wordingOf,
  type Sighting,
} from './slots.ts';

export interface Mention extends Sighting {
  readonly letter: string;
  /** Whether the letter looks like typed input: it stands alone, or at the end of a prompt. */
  readonly isAnswer: boolean;
  /** How many different letters its slot holds in the whole game. */
  readonly variety: number;
}

/**
 * Finds the letters that stand alone. One-letter words such as "a" are left out, since they are the same whenever
 * their line is printed.
 */
export function findMentions(lines: readonly Line[], alphabet: readonly string[]): Mention[] {
  const all = lines.flatMap((line) =>
    [...line.text.matchAll(LONE_LETTER)].flatMap(({ 0: letter, index }) => {
      const [before, after] = [
        line.text.slice(Math.max(0, index - LONGEST_LABEL), index),
        line.text.slice(index + letter.length),
      ];
      const isAnswer = /(^|[:?>=»]) ?['"‘“]?$/.test(before) && /^['"’”]?\.?$/.test(after);
      const isListed =
        /(^|\P{L})\p{L}['"]?, ?['"]?$/u.test(before) || /^['"]?, ?['"]?\p{L}(\P{L}|$)/u.test(after);
      // A menu offers its answers, as "(y/n)" and "(h)ard" do.
      const isOffered =
        isAnswer &&
        [...before.matchAll(/(?<=[([/ ])\p{L}(?=[)\]/])/gu)].some(([offered]) => offered === letter);
      if (isListed || isOffered || !(isAnswer || /[a-z]/.test(letter) || alphabet.includes(letter)))
        return [];
      return {
        ...placeOf(line, index),
        slot: `${wordingOf(labelOf(before))}\n${nextWordOf(after)}`,
        letter,
        isAnswer,
      };
    }),
  );
  return [...group(all, ({ slot }) => slot).values()]
    .flatMap((mentions) => {
      const variety = new Set(mentions.map(({ letter }) => letter)).size;
      return variety === 1 && mentions.length > 1 ? [] : mentions.map((mention) => ({ ...mention, variety }));
    })
    .sort((a, b) => a.at - b.at);
}

export interface Listing extends Sighting {
  /** The letter by which the list differs from the time before. */
  readonly change?: string;
}

const LIST = /[:=] ?([[{(][^\]})]*[\]})]|[\p{L}\p{M} ,'"]*(?=$|\|))/gu;
/** A list of the letters not yet tried begins with an alphabet. */
const FEWEST_IN_AN_ALPHABET = 10;

/** Finds each list of letters that gains or loses one letter at a time, with every place where it is printed. */
export function findLists(lines: readonly Line[]): Listing[][] {
  const all = lines.flatMap((line) =>
    [...line.text.matchAll(LIST)].map(({ 1: list, index }) => ({
      ...placeOf(line, index),
      slot: wordingOf(labelOf(line.text.slice(0, index))),
      letters: lettersOf(list).filter(isLetter),
    })),
  );
  return [...group(all, ({ slot }) => slot).values()].flatMap((printings) => {
    const [first] = printings;
    const shrinks = first.letters.length >= FEWEST_IN_AN_ALPHABET;
    const steps = pairs([shrinks ? first.letters : [], ...printings.map(({ letters }) => letters)]).map(
      (step) => {
        const [fewer, more] = shrinks ? step.toReversed() : step;
        const changes = more.filter((letter) => !fewer.includes(letter));
        return {
          change: changes.at(0),
          isSound: changes.length <= 1 && fewer.every((letter) => more.includes(letter)),
        };
      },
    );
    const isList = steps.every(({ isSound }) => isSound) && steps.slice(1).some(({ change }) => change);
    return isList ? [printings.map((printing, i) => ({ ...printing, change: steps[i].change }))] : [];
  });
}
