import { expect, test } from 'vitest';
import { FIGURE_1, Play } from '$lib/features/play/play.svelte';
import { jsonOf, releasedState, restored } from '../saved-states';

const state = releasedState('play');

test('the first release’s state comes back whole', () => {
  expect(jsonOf(restored(new Play(), state))).toEqual(state);
});

test('the game tree folds up when the position changes', () => {
  const play = restored(new Play(), state);
  play.match.step = 1;
  expect(play.treePath).toEqual([]);
});

test('other words start a new game', () => {
  const play = new Play();
  play.openExample(FIGURE_1[1]);
  expect(play.match.last).toBe(5);
  play.words.choose('common');
  expect(play.match.last).toBe(0);
});

test('a game with an answer that no word gives is refused, and the work stays', () => {
  const play = restored(new Play(), state);
  const lie = { ...state, d: 9, match: { ...state.match, turns: [[16, 0, 1, 2]], step: 1 } };
  expect(() => restored(play, lie)).toThrow();
  expect(jsonOf(play)).toEqual(state);
});

test('advice assumes greedy only while greedy is answering', () => {
  const play = Object.assign(new Play(), { ties: 'rightmost' });
  const opponentOf = (setter, role) => {
    [play.setter, play.match.role] = [setter, role];
    return play.match.opponent;
  };
  expect([opponentOf('greedy', 'guesser'), opponentOf('greedy', 'watcher')]).toEqual([
    'rightmost',
    'rightmost',
  ]);
  expect([opponentOf('greedy', 'setter'), opponentOf('honest', 'guesser')]).toEqual(['optimal', 'optimal']);
});

test('looking at another length under By length leaves the game', () => {
  const play = restored(new Play(), state);
  play.lengths.chosen = 9;
  expect(jsonOf(play)).toEqual(state);
  play.words.choose('common', 3);
  expect(play.lengths.chosen).toBe(3);
});
