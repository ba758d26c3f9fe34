import { expect, test } from 'vitest';
import { spell } from '$lib/core/words/dictionary';
import { englishDictionary } from '$lib/core/words/english';
import { OPENING } from '$lib/core/hangman/opening-terms';
import { EnglishMatch } from '$lib/features/home/english-match.svelte';

function played(letters) {
  const match = new EnglishMatch();
  for (const letter of letters) match.guess(match.dictionary.symbols.indexOf(letter));
  return match;
}

test.each(['eaoiustrnlbcdfghjkmpqvwxyz', 'zqxjkvbpygfwmucldrhsnioate'])(
  'the confession after guessing %s accounts for every word',
  (letters) => {
    const { choices, game, dictionary, isOver, d } = played(letters);
    expect([isOver, game.misses]).toEqual([true, d]);
    let left = dictionary.words.map((word) => spell(dictionary, word));
    for (const { guess, families, before, after } of choices) {
      const answer = (word) => word.replace(new RegExp(`[^${dictionary.symbols[guess]}]`, 'g'), '-');
      const sizes = [...new Set(left.map(answer))].map((a) => left.filter((w) => answer(w) === a).length);
      expect(before.words).toHaveLength(left.length);
      expect(families.map(({ words }) => words.length)).toEqual(sizes.sort((a, b) => b - a));
      expect(after.words).toEqual(families[0].words);
      left = after.words.map((w) => spell(dictionary, dictionary.words[w]));
    }
  },
);

test('its own copy of the words is the list on which no guesser can win', () => {
  expect(new EnglishMatch().dictionary).toEqual(englishDictionary(OPENING.list, OPENING.length));
});

test('a letter counts once, and a new game forgets it', () => {
  const match = played('ee');
  expect(match.game.turns).toHaveLength(1);
  match.restart();
  expect(match.game.turns).toEqual([]);
});
