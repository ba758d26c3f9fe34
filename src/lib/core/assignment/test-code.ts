/** What the pytest and JUnit files share. Users' words enter those files only as string literals. */
import { group as groupBy, sort } from 'd3-array';
import { strFromU8, strToU8, zlibSync } from 'fflate';
import { spellings } from '../words/dictionary.ts';
import { expectedTrace, type GameGroup, type NamedCases, type Suite, type TestCase } from './cases.ts';
import { patternText } from './transcript/write.ts';

/** A failure's message lists no more of a game's words than this, nor of a family's. */
export const MOST_WORDS_SHOWN = 40;

export const heading = ({ ties, seed, cases, groups }: Suite): string[] => [
  `Tests for an Evil Hangman setter, from Evil Hangman Lab (seed ${seed}).`,
  [...cases, ...groups].every(({ fair }) => fair)
    ? 'No test has a tie, so every tie rule passes.'
    : `Ties follow the ${ties} rule. The tests marked fair have no tie.`,
];

export function spelledCase(test: TestCase, { ties }: NamedCases) {
  const { dictionary, guesses } = test;
  const turns = expectedTrace(test, ties)
    .slice(1)
    .map(({ mask, misses }, turn) => ({
      guess: dictionary.symbols[guesses[turn]],
      pattern: patternText({ dictionary, mask }),
      misses,
    }));
  return { ...test, words: spellings(dictionary).map((word) => word.join('')), turns };
}

/** The long games with each word list written once, though two groups share it. Shorter lists come first. */
export function gamesByList(groups: readonly GameGroup[]) {
  const all = groups.flatMap(({ name, games }) => games.map((game) => ({ ...game, group: name })));
  return sort(
    groupBy(all, ({ words }) => words),
    ([words]) => words.length,
  ).map(([words, games]) => ({
    length: games[0].length,
    words: words.join(' '),
    games: games.map(({ group, guesses, secret }) => ({ group, guesses: guesses.join(''), secret })),
  }));
}

export const PACKED_GAMES_NOTE = [
  'The random games, compressed. A line "words LENGTH WORD..." gives a list. Each line "TEST GUESSES SECRET"',
  'after it is a game on that list, whose right answers are those that fit the word SECRET.',
];

/** The text that `PACKED_GAMES_NOTE` describes, in zlib's format and then in base 64, cut into pieces. */
export function packedGames(groups: readonly GameGroup[], width: number): string[] {
  const lines = gamesByList(groups).flatMap(({ length, words, games }) => [
    `words ${length} ${words}`,
    ...games.map(({ group, guesses, secret }) => `${group} ${guesses} ${secret}`),
  ]);
  const packed = btoa(strFromU8(zlibSync(strToU8(lines.join('\n'))), true));
  return packed.match(new RegExp(`.{1,${width}}`, 'g')) ?? [];
}
