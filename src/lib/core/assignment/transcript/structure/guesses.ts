/** Decides which letters are the guesses. A round is what a program prints between two patterns. */
import { bisector, greatest, group, range } from 'd3-array';
import { faultAt } from '../../../text/lines.ts';
import { listed } from '../../../prose.ts';
import type { Listing, Mention } from './letters.ts';
import { keepsLetters, letterRevealed, type Shown } from './patterns.ts';
import type { Sighting } from './slots.ts';

export interface Guess {
  readonly letter: string;
  readonly line: number;
  readonly at: number;
  /** Whether the guess was printed away from where it was made, in which case `at` is just the end of its round. */
  readonly isMoved?: boolean;
}

export const countBefore = (all: readonly { at: number }[], at: number): number =>
  bisector((each: { at: number }) => each.at).left(all, at);

/**
 * Finds the slot that holds the guesses: the one with the most different letters. On a tie the earlier wins, since
 * the later one only echoes it.
 */
export function mainSlot(mentions: readonly Mention[], shown: readonly Shown[]): string | undefined {
  const [first] = shown;
  const early = mentions.filter(({ at }) => at < first.at);
  const laterLetters = new Set(mentions.slice(early.length).map(({ letter }) => letter));
  // A letter before the first pattern belongs to the set-up, unless that pattern already answers it.
  const answer = early.findLast(
    ({ letter, isAnswer }) =>
      first.pattern.includes(letter) || (isAnswer && (shown.length === 1 || laterLetters.has(letter))),
  );
  const opening = early.find(({ letter }) => letter === answer?.letter);
  const inGame = mentions.filter(
    (each) => each.variety > 1 || each === opening || (each.at > first.at && each.letter !== opening?.letter),
  );
  return greatest(inGame, ({ variety, isAnswer }) => 2 * variety + Number(isAnswer))?.slot;
}

/** Beside the pattern that a program shows in every turn, another is debugging output, such as a family's key. */
export function withoutSidePatterns(
  shown: readonly Shown[],
  mentions: readonly Mention[],
  main?: string,
): Shown[] {
  const byLetter = group(mentions, ({ letter }) => letter);
  const firsts = mentions.filter((each) => each.slot === main || each === byLetter.get(each.letter)?.[0]);
  const regular = shown.filter(({ slot }) => slot === shown[0].slot);
  const answered = new Set(regular.length > 1 ? regular.map(({ at }) => countBefore(firsts, at)) : []);
  return shown.filter(({ slot, at }) => slot === shown[0].slot || !answered.has(countBefore(firsts, at)));
}

interface Round {
  /** The first round has no pattern before it, and the last none after. */
  readonly from?: Shown;
  readonly to?: Shown;
  readonly revealed?: string;
  mentions: (Mention & Guess)[];
  readonly listed: Guess[];
  readonly guesses: Guess[];
}

const movedInto = (to: Shown, { line }: Sighting, letter: string) => ({
  letter,
  line,
  at: to.at,
  isMoved: true,
});

function roundsOf(
  shown: readonly Shown[],
  mentions: readonly Mention[],
  lists: readonly Listing[][],
): Round[] {
  const rounds = range(shown.length + 1).map((r): Round => {
    const [from, to] = [shown[r - 1], shown[r]];
    const revealed = to && letterRevealed(from?.pattern ?? to.pattern.map(() => null), to.pattern);
    return { from, to, revealed, mentions: [], listed: [], guesses: [] };
  });
  for (const mention of mentions) rounds[countBefore(shown, mention.at)].mentions.push(mention);

  // Some programs name the guess only after the pattern that answers it.
  const names = (round: Round, letter?: string) => round.mentions.some((each) => each.letter === letter);
  if (
    !rounds.some((round) => names(round, round.revealed)) &&
    rounds.slice(1).some((round, r) => names(round, rounds[r].revealed)) &&
    rounds[shown.length].mentions.length > 0
  ) {
    for (const [r, round] of rounds.entries()) {
      const { to } = round;
      round.mentions = to
        ? rounds[r + 1].mentions.map((each) => ({ ...each, ...movedInto(to, each, each.letter) }))
        : [];
    }
  }

  for (const list of lists) {
    const [first] = list;
    const { from, to } = rounds[countBefore(shown, first.at)];
    const followsPattern = from && (!first.change || !to || first.line - from.line < to.line - first.line);
    for (const printing of list) {
      const round = rounds[countBefore(shown, printing.at) - Number(Boolean(followsPattern))];
      if (printing.change && round.to) round.listed.push(movedInto(round.to, printing, printing.change));
    }
  }
  return rounds;
}

interface Main {
  readonly slot?: string;
  /** Whether the slot's letters look like typed input. */
  readonly isTyped: boolean;
  /**
   * Whether the slot is a prompt, which holds every guess. A sentence about the answer holds only the hits, or only
   * the misses.
   */
  readonly isPrompted: boolean;
}

/** The guess of a round in which the main slot names no new letter. */
function otherGuess(
  round: Round,
  fresh: readonly (Mention & Guess)[],
  { isTyped, isPrompted }: Main,
): Guess | undefined {
  const kinds = [
    fresh.filter(({ isAnswer }) => isAnswer),
    fresh.filter(({ variety }) => variety > 1 && !isPrompted),
    fresh.filter(({ letter }) => letter === round.revealed),
    isPrompted || isTyped ? [] : fresh,
  ];
  const likeliest = kinds.find((kind) => kind.length > 0) ?? [];
  const letters = [...new Set(likeliest.map(({ letter }) => letter))];
  if (letters.length > 1)
    throw faultAt(likeliest[0].line, `Cannot tell which of the letters ${listed(letters)} is the guess.`);
  return likeliest.at(0);
}

const isHit = ({ from, to }: Round) =>
  to !== undefined && to.pattern.some((cell, p) => cell !== (from?.pattern[p] ?? null));
const isMiss = (round: Round) => round.to !== undefined && !isHit(round);

function nameGuesses(rounds: readonly Round[], main: Main): void {
  const tried = new Set<string>();
  const isFresh = ({ letter }: Guess) => !tried.has(letter);
  for (const round of rounds) {
    const { from, to, mentions, guesses } = round;
    const triedBefore = tried.size;
    const take = (guess?: Guess) => guess && (guesses.push(guess), tried.add(guess.letter));
    for (const mention of mentions) {
      const isSecondSentence =
        !main.isPrompted && mention.variety > 1 && isFresh(mention) && round.listed.length === 0;
      if (mention.slot === main.slot || isSecondSentence) take(mention);
    }
    // Before the game and after it, and between two games, a letter answers some other question.
    const isInGame = to && (from ? keepsLetters(from.pattern, to.pattern) : isHit(round));
    if (tried.size > triedBefore) continue;
    const listed = round.listed.find(isFresh);
    if (listed) take(mentions.find(({ letter }) => letter === listed.letter) ?? listed);
    else if (isInGame) take(otherGuess(round, mentions.filter(isFresh), main));
  }
}

/** Fills in guesses that were piped in and never printed. A hit reveals its letter, but a miss cannot be recovered. */
function fillUnnamed(rounds: readonly Round[], isTyped: boolean, notes: string[]): void {
  const named = rounds.filter(({ guesses }) => guesses.length > 0);
  const [namesHits, namesMisses] = [named.some(isHit), named.some(isMiss)];
  for (const round of rounds) {
    const { from, to, revealed, guesses } = round;
    if (!from || !to || guesses.length > 0) continue;
    if (revealed && !namesHits) {
      guesses.push(movedInto(to, to, revealed));
      notes.push(
        `Line ${to.line}: No guess is shown, so it was taken to be ${revealed}, the letter that appears.`,
      );
    } else if (isMiss(round) && from.slot === to.slot) {
      const doubt = 'The pattern is shown again with no guess before it.';
      if (!isTyped && !namesMisses)
        throw faultAt(to.line, `${doubt} Add each missing guess on a line of its own.`);
      notes.push(`Line ${to.line}: ${doubt} If a guess is missing, add it on a line of its own.`);
    }
  }
}

export function findGuesses(
  shown: readonly Shown[],
  mentions: readonly Mention[],
  lists: readonly Listing[][],
  main?: string,
) {
  const rounds = roundsOf(shown, mentions, lists);
  const inMain = (round: Round) => round.mentions.filter(({ slot }) => slot === main);
  const outcomes = new Set(
    rounds.flatMap((round) =>
      inMain(round).flatMap(({ letter }) => round.to?.pattern.includes(letter) ?? []),
    ),
  );
  const isTyped = mentions.some(({ slot, isAnswer }) => slot === main && isAnswer);
  const isPrompted =
    outcomes.size === 2 || (isTyped && rounds.slice(1, -1).every((round) => inMain(round).length > 0));
  const notes: string[] = [];
  nameGuesses(rounds, { slot: main, isTyped, isPrompted });
  if (!isPrompted && rounds.some(({ guesses }) => guesses.length > 0)) fillUnnamed(rounds, isTyped, notes);
  return { guesses: rounds.flatMap(({ guesses }) => guesses), notes };
}
