import { expect, test } from 'vitest';
import { BROKEN_K33 } from '$lib/core/reductions/dominating-set/examples';
import { DominatingSetStages } from '$lib/features/dominating-set/stages.svelte';
import { jsonOf, restored } from '../saved-states';

function broken() {
  const stages = new DominatingSetStages();
  stages.openExample(BROKEN_K33);
  stages.d = 2;
  stages.proof.open('lemma11');
  stages.proof.cursor.ownPicks = [1];
  return stages;
}

test('the encoding, d and picks come back as they were saved', () => {
  const json = jsonOf(broken());
  const stages = restored(new DominatingSetStages(), json);
  expect([stages.isProper, stages.d, stages.proof.cursor.ownPicks]).toEqual([false, 2, [1]]);
  expect(jsonOf(stages)).toEqual(json);
});

test('the keys are in the order of their labels, and the symbols keep the indices that links hold', () => {
  const { graph, positions } = BROKEN_K33.drawing;
  const labels = ['10', '2', '30', '4', '1', '9'];
  const stages = new DominatingSetStages({ graph: { ...graph, labels }, positions });
  expect(stages.keyOrder.map((symbol) => labels[symbol])).toEqual(['1', '2', '4', '9', '10', '30']);
  expect(stages.dictionary.symbols).toEqual(labels);
});

test('an encoding of another graph is refused, and the work stays', () => {
  const stages = broken();
  const before = jsonOf(stages);
  const { drawing } = jsonOf(new DominatingSetStages());
  expect(() => restored(stages, { ...before, drawing })).toThrow('the encoding');
  expect(jsonOf(stages)).toEqual(before);
});

test('moving a vertex keeps the encoding, and rewiring drops it', () => {
  const stages = broken();
  stages.editor.move(0, { x: 1, y: 2 });
  expect(stages.usesLemma9).toBe(false);
  stages.editor.addVertex();
  expect([stages.isReady, jsonOf(stages).stages]).toEqual([false, undefined]);
  stages.editor.undo();
  expect([stages.isProper, stages.proof.cursor.ownPicks]).toEqual([true, []]);
});

function notCubic() {
  const stages = new DominatingSetStages();
  stages.editor.addVertex();
  return stages;
}

test('the choice to encode a graph as it is comes back from a link, and a link without it undoes it', () => {
  const stages = notCubic();
  const unchosen = jsonOf(stages);
  stages.asItIs.isChosen = true;
  stages.asItIs.colouring.step = 4;
  const { asItIs } = restored(new DominatingSetStages(), jsonOf(stages));
  expect([asItIs.isReady, asItIs.colouring.step, asItIs.d]).toEqual([true, 4, 4]);
  expect(restored(stages, unchosen).asItIs.isReady).toBe(false);
});

test('the choice lasts through edits, until the graph is cubic again', () => {
  const { editor, asItIs } = notCubic();
  asItIs.isChosen = true;
  editor.addVertex();
  expect(asItIs.dictionary.words).toHaveLength(12);
  expect(asItIs.isReady).toBe(true);
  editor.complete();
  editor.addVertex();
  expect(asItIs.isReady).toBe(false);
});
