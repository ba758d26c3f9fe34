// What our own document says.
import { expect, test } from 'vitest';
import { letterOf } from '$lib/core/document/document';
import { textOf } from '$lib/core/document/values';
import { catalogued } from '$lib/core/graph/catalogue';
import { canAdvance } from '$lib/kit/timeline/timeline';
import { connected, drawing, goTo, opened, solved, textsOf } from './lectures';

const MOST_NEW_WORDS = 55;
const OF_ANOTHER_SLIDE =
  /\b(slide|chapter|we (used|saw|began)|as before|earlier|your guess|first try|the hope|next,? we|one more clause)\b/i;

test.each([25, 50, 75])('the route of %i minutes takes that long, and holds the whole proof', (length) => {
  const proof = 'rules classes dominate gamma naive proper lemma9 lemma10 lemma11 theorem2 conp'.split(' ');
  const lecture = opened();
  lecture.plan.route = length;
  expect([lecture.plan.routes, lecture.minutes]).toEqual([[25, 50, 75], length]);
  const essential = lecture.chosen.filter(({ slide }) => slide.settings.isEssential);
  expect(essential.map(({ slide }) => slide.id)).toEqual(proof);
  expect(lecture.chosen.find(({ slide }) => slide.id === 'goal').startsAt).toBeLessThan(8);
});

test('no step has a mistake, brings too many new words, or speaks of another slide', async () => {
  const lecture = await connected(opened());
  lecture.plan.route = 75;
  const faults = [];
  for (const slide of lecture.deck) {
    lecture.go(slide);
    const seen = new Set();
    const { read, close } = drawing(slide);
    for (;;) {
      const picture = read();
      const sentences = textsOf(picture, '.text :is(p:not(.caption), h2), .statement, .example');
      const added = [...new Set(sentences)].filter((text) => !seen.has(text));
      const words = added.join(' ').split(' ').length;
      const found = [
        ...textsOf(picture, '.mistake'),
        ...(words > MOST_NEW_WORDS ? [`${words} new words`] : []),
        ...[slide.title, ...added].filter((text) => OF_ANOTHER_SLIDE.test(text)),
      ];
      faults.push(...found.map((fault) => `${slide.id}, step ${slide.step}: ${fault}`));
      for (const text of added) seen.add(text);
      if (!canAdvance(slide)) break;
      lecture.next();
      await solved(lecture);
    }
    close();
  }
  expect(faults).toEqual([]);
});

test.each(['K4', 'Two K4', 'Frucht', 'Dodecahedron'])('every value is known on %s', async (name) => {
  const lecture = opened();
  const { graph, positions } = catalogued(name);
  lecture.graph.use({ graph: { ...graph, labels: graph.labels.map((_, v) => `v${v}`) }, positions });
  await connected(lecture);
  for (const slide of lecture.deck) {
    const blocks = [...slide.shown(slide.section.blocks), ...slide.notes];
    const json = JSON.stringify(blocks, (key, value) => (key === 'dictionary' ? undefined : value));
    expect(json, slide.id).not.toMatch(/"mistake"|…|\\ldots/);
  }
});

test('each question gives a reason for every option, and its notes name the right one', () => {
  const asking = opened().deck.filter(({ section }) =>
    section.blocks.some(({ type }) => type === 'question'),
  );
  expect(asking).toHaveLength(6);
  for (const { section, notes } of asking) {
    const { options } = section.blocks.find(({ type }) => type === 'question');
    expect(options.filter(({ why }) => why.length === 0)).toEqual([]);
    const right = options.flatMap(({ isRight }, i) => (isRight ? letterOf(i) : []));
    expect(textOf(notes[0].inlines)).toContain(`The answer is ${right}.`);
  }
});

test('Lemma 9 shows each matching alone, as its column is filled', () => {
  const lecture = opened();
  goTo(lecture, 'lemma9');
  const { cursor, redraw } = lecture.slide.figure.props;
  const shown = [6, 7, 8].map((step) => {
    lecture.slide.step = step;
    const { scene, marks, dictionary } = redraw(cursor.current, cursor.line, step % 2 === 0);
    expect(scene.links.map(({ ends }) => ends[1])).toEqual(
      dictionary.words.map((word) => word[marks.filled - 1]),
    );
    return [...new Set(scene.links.map(({ colour }) => colour)), marks.filled];
  });
  expect(shown).toEqual([
    [0, 2],
    [1, 3],
    [2, 4],
  ]);
});

test('in the game tree, neither the guesses nor the answers are all worth the same', async () => {
  const { tree } = (await connected(opened())).greedy;
  const valuesAt = (depth) =>
    Object.entries(tree.tree.result).flatMap(([path, { lower }]) =>
      path && path.split(',').length === depth ? lower : [],
    );
  expect(new Set(valuesAt(1))).toEqual(new Set([1, 2]));
  expect(new Set(valuesAt(2))).toEqual(new Set([0, 1]));
});
