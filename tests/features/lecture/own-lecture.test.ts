// A lecturer's own document.
import { expect, test } from 'vitest';
import { OUR_LECTURE } from '$lib/features/lecture/lecture.svelte';
import { printedSteps } from '$lib/features/lecture/printed-steps';
import { restoreWhole } from '$lib/kit/saving/saved';
import { jsonOf } from '../saved-states';
import { connected, drawn, goTo, opened, place, textsOf, written } from './lectures';

const slides = (...sources) => sources.join('\n\n---\n\n');
const said = (slide, blocks) => textsOf(drawn(slide, blocks), '.text p');

test('an edit keeps the place, the figure and the other slides', () => {
  const lecture = opened();
  goTo(lecture, 'naive');
  lecture.next();
  const before = lecture.deck;
  const { figure, index } = lecture.slide;
  lecture.source = lecture.source.replace('starts a word of its own', 'begins a word');
  expect(place(lecture)).toEqual(['naive', 1]);
  expect(lecture.slide.figure).toBe(figure);
  expect(lecture.deck.filter((slide) => !before.includes(slide))).toHaveLength(1);
  lecture.source = slides('# Welcome', lecture.source);
  expect([place(lecture), lecture.slide.index]).toEqual([['naive', 1], index + 1]);
});

test('a slide with no id stays on show while its heading is typed, and the last slide can be deleted', () => {
  const lecture = written(slides('# One', '# T\n\na\n\n::step\n\nb'));
  lecture.next();
  lecture.next();
  lecture.source = lecture.source.replace('# T', '# Two');
  expect(place(lecture)).toEqual(['two', 1]);
  lecture.source = '# One';
  expect(place(lecture)).toEqual(['one', 0]);
});

test('the document is saved only if it is not ours, and so are moves on a figure’s own graph', () => {
  const lecture = opened();
  expect(jsonOf(lecture)).not.toHaveProperty('source');
  const ours = jsonOf(lecture);
  lecture.source = '# Mine\n\n::figure domination graph=cube';
  lecture.slide.figure.timeline.toggle(5);
  const again = opened(jsonOf(lecture));
  expect([again.source, again.slide.figure.timeline.shown]).toEqual([lecture.source, [5]]);
  again.startAfresh();
  expect([again.source, again.slide.figure.timeline.own]).toEqual([lecture.source, []]);
  restoreWhole(again.saved, ours);
  expect(again.source).toBe(OUR_LECTURE);
});

test.each(['', '---\n\n---', 'No heading', '# constructor'])('the document %j can be given', (source) => {
  const lecture = written(source);
  lecture.next();
  expect([lecture.isAtEnd, lecture.chosen.length, lecture.plan.routes]).toEqual([true, 1, []]);
  expect(textsOf(drawn(lecture.slide), 'h1, .mistake')).toEqual([lecture.slide.title]);
  expect(place(opened(jsonOf(lecture)))).toEqual(place(lecture));
});

test('routes, minutes and chapters come from the settings', () => {
  const lecture = written(
    slides(
      '<!-- chapter: One; minutes: 1 -->',
      '<!-- minutes: 5; routes: 10 (4), 20 -->',
      '<!-- chapter: Two; routes: 20 -->',
      '<!-- routes: none -->',
    ),
  );
  const timed = () => lecture.chosen.map(({ slide, startsAt }) => `${slide.chapter} ${startsAt}`);
  expect([lecture.plan.routes, lecture.plan.route]).toEqual([[10, 20], 20]);
  expect([timed(), lecture.minutes]).toEqual([['One 0', 'One 1', 'Two 6'], 8]);
  lecture.plan.route = 10;
  expect([timed(), lecture.minutes]).toEqual([['One 0', 'One 1'], 5]);
});

test.each([
  ['::figure unheard', 'There is no figure called “unheard”. There are graph, words,'],
  ['::figure graph colour=red', 'has no option “colour”'],
  ['::figure graph graph=K5', 'There is no graph “K5”'],
  ['::figure graph\n\n::figure words', 'only one figure'],
  ['{{nothing}}', 'There is no value called “nothing”'],
  ['::figure words graph=K4\n\n{{word e}}', 'has no vertex “e”'],
  ['::figure wordle-bounds\n\n{{word a}}', 'There is no value called “word”'],
  ['<!-- minutes: soon -->', '“minutes: soon” cannot be read'],
  ['<!-- routes: 25 or 50 -->', '“routes: 25 or 50” cannot be read'],
  ['<!-- layout: wide -->', '“layout: wide” cannot be read'],
])('%j is a mistake on its slide alone', (line, message) => {
  const { deck, chosen } = written(slides(`# Faulty\n\n${line}\n\nStill here.`, '# Sound'));
  expect(textsOf(drawn(deck[0]), '.mistake')).toEqual([expect.stringContaining(message)]);
  expect(said(deck[0])).toContain('Still here.');
  expect([textsOf(drawn(deck[1]), '.mistake'), chosen.length]).toEqual([[], 2]);
});

test('a figure that throws leaves the slide’s text', () => {
  const { slide } = written('::figure graph\n\nStill here.');
  slide.figure.view = () => {
    throw new Error('It broke.');
  };
  expect(said(slide)).toEqual(['The figure cannot be drawn. It broke.', 'Still here.']);
});

test.each([
  ['graph=k33', 'γ=2, W=1, 6'],
  ['graph=K₃,₃ order=Alphabetical', 'γ=2, W=2, 6'],
  ['graph="mobius kantor"', 'γ=4, W=3, 16'],
  ['', 'γ=3, W=2, 10'],
])('values speak of the graph of “%s”', async (options, expected) => {
  const lecture = written(`::figure words ${options}\n\n$γ = {{gamma}}$, $W = {{W}}$, {{vertices}}`);
  expect(said((await connected(lecture)).slide)).toEqual([expected]);
});

test('every figure can be placed by its name, and shows the slide’s text', () => {
  const lecture = opened();
  lecture.source = slides(...lecture.figures.map(({ name }) => `::figure ${name}\n\nMy words.`));
  for (const slide of lecture.deck) {
    const picture = drawn(slide);
    expect(textsOf(picture, '.mistake'), slide.section.source).toEqual([]);
    expect(textsOf(picture, '.text p')).toContain('My words.');
  }
});

test('a picture takes the place of a figure', () => {
  const { slide } = written('# Cat\n\n![A cat][cat]\n\nLook.\n\n[cat]: data:image/png;base64,AAAA');
  expect(drawn(slide).querySelector('.picture img').alt).toBe('A cat');
});

test('the students’ handout stops at a question, and the other prints give every reason', () => {
  const { slide } = written('Which?\n\n- [ ] No\n  - It tempts.\n- [x] Yes\n  - It is.\n\n::step\n\nSo yes.');
  const printed = (format) => printedSteps(slide, format).map(({ blocks }) => said(slide, blocks).join(' '));
  const [asked, answered] = ['Which? No Yes', 'Which? No Wrong. It tempts. Yes Right. It is. So yes.'];
  expect(printed('handout')).toEqual([asked]);
  expect(printed('handoutWithNotes')).toEqual([answered]);
  expect(printed('slides')).toEqual([asked, answered]);
});
