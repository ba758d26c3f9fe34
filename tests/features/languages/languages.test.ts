import { expect, test } from 'vitest';
import { catalogued } from '$lib/core/graph/catalogue';
import { DominatingSetStages } from '$lib/features/dominating-set';
import { Languages } from '$lib/features/languages/languages.svelte';
import { mounted } from '../../kit/effects.svelte';
import { jsonOf, releasedState, restored } from '../saved-states';

const state = releasedState('languages');
const beside = (graph) => new Languages(new DominatingSetStages(catalogued(graph)));

async function projected(json) {
  const { projector } = restored(beside('K4'), json);
  mounted(() => projector.connect());
  await expect.poll(() => projector.isCurrent, { timeout: 60_000 }).toBe(true);
  return projector;
}

test('the first release’s state comes back whole, and a tab alone leaves the rest', () => {
  const languages = restored(beside('K4'), state);
  expect(jsonOf(languages)).toEqual(state);
  expect(jsonOf(restored(languages, { tab: 'membership' }))).toEqual({ ...state, tab: 'membership' });
});

test('a saved game is taken up once its words are generated', async () => {
  const projector = await projected(state);
  expect(projector.match.game.words).toHaveLength(27);
  expect(jsonOf(projector)).toEqual(state.projector);
});

test('a saved game that does not fit its words is dropped, with the reason', async () => {
  const match = { ...state.projector.match, turns: [[0, 0]] };
  const projector = await projected({ ...state, projector: { ...state.projector, match } });
  expect(projector.match.last).toBe(0);
  expect(projector.problem).toContain('The saved game was dropped.');
});

test('a text with an error has no words at any moment, even where a worker would find them', async () => {
  const projector = await projected(state);
  projector.length = 7;
  projector.text = 'S -> aSb | e';
  expect(projector.error).toContain('Line 1: “e” may mean the empty word');
  expect([projector.projection, projector.isPlayable, projector.value.soFar]).toEqual([
    undefined,
    false,
    undefined,
  ]);
});

test('a saved text that is refused opens with its error, and is saved again whole', () => {
  const saved = { ...state.projector, sources: { grammar: { text: 'S -> aSa / b', length: 5 } } };
  const { projector } = restored(beside('K4'), { ...state, projector: saved });
  mounted(() => projector.connect());
  expect([projector.text, projector.error]).toEqual([
    'S -> aSa / b',
    expect.stringContaining('“/” may mean “or”'),
  ]);
  expect(jsonOf(projector)).toEqual(saved);
});

test('a link’s graph is shown without replacing the one in the editor', () => {
  const link = jsonOf(Object.assign(beside('K4'), { tab: 'carryover' }));
  expect(restored(beside('K4'), link).graphAsLanguage.showsCurrent).toBe(true);
  const { graphAsLanguage } = restored(beside('Petersen'), link);
  expect(graphAsLanguage.dictionary.words).toHaveLength(4);
  graphAsLanguage.showCurrent();
  expect(graphAsLanguage.dictionary.words).toHaveLength(10);
});
