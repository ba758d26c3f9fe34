import { expect, test } from 'vitest';
import { bounds } from '$lib/core/bounds';
import { narrowedByTheorem } from '$lib/core/reductions/wordle-domination/reduction';
import { spell } from '$lib/core/words/dictionary';
import { stateForLink } from '$lib/kit/saving/tabbed';
import { Wordle } from '$lib/features/wordle/wordle.svelte';
import { jsonOf, releasedState, restored } from '../saved-states';

const state = releasedState('wordle');

test('the first release’s state comes back whole, with its fields in the same order', () => {
  expect(JSON.stringify(jsonOf(restored(new Wordle(), state)))).toBe(JSON.stringify(state));
});

test('changes in every tab survive saving', () => {
  const wordle = new Wordle();
  wordle.play.feasibleOnly = true;
  wordle.strategy.path = ['00000'];
  wordle.recursion.change({ text: 'fun pun run', budget: 3 });
  wordle.recursion.step = 2;
  wordle.cover.doubles = false;
  wordle.cover.walkthrough.stage = 'setWords';
  wordle.domination.doublings.step = 3;
  wordle.alphabet.change({ sigma: 3 });
  const copy = restored(new Wordle(), jsonOf(wordle));
  expect(jsonOf(copy)).toEqual(jsonOf(wordle));
  expect(copy.alphabet.dictionary.words).toHaveLength(3 ** 4);
  expect(copy.cover.walkthrough.stage).toBe('setWords');
});

test('a link that names only a tab leaves the rest as it is', () => {
  const wordle = restored(restored(new Wordle(), state), { tab: 'recursion' });
  expect(jsonOf(wordle)).toEqual({ ...state, tab: 'recursion' });
});

test('a set with an element that does not exist is refused, and the work stays', () => {
  const wordle = restored(new Wordle(), state);
  expect(() => restored(wordle, { ...state, cover: { ...state.cover, sets: [[99]] } })).toThrow('a set');
  expect(jsonOf(wordle)).toEqual(state);
});

test('a link holds the open tab alone, and storage holds them all', () => {
  const wordle = restored(new Wordle(), { ...state, tab: 'cover' });
  expect(stateForLink(wordle.saved)).toEqual({ tab: 'cover', cover: state.cover });
  expect(jsonOf(wordle).play).toEqual(state.play);
});

test('a ruled-out word is refused with a reason', () => {
  const { match } = new Wordle().alphabet;
  match.restart([{ guess: 0, marking: '----' }]);
  match.guess(1);
  expect(match.refusal).toContain('is ruled out');
});

test('bounds on W are never looser than Theorem 2', () => {
  expect(narrowedByTheorem(bounds(21, 27), bounds(22, 22))).toEqual(bounds(22, 26));
});

test('a game carries over to the full list with its guesses and its secret', () => {
  const { play } = new Wordle();
  const spelled = (word) => spell(play.dictionary, play.dictionary.words[word]);
  play.match.carryOver(() => play.words.choose('full'));
  expect([play.match.game.turns[0].guess, play.match.secret].map(spelled)).toEqual(['speed', 'write']);
  expect(play.match.game.words.map(spelled)).toEqual(expect.arrayContaining(['write', 'crane']));
});
