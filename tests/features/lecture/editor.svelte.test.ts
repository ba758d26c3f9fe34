import { expect, onTestFinished, test } from 'vitest';
import { formatLink, parseLink } from '$lib/core/saved/link';
import { formatShelf, parseShelf } from '$lib/core/saved/shelf';
import { LectureEditor } from '$lib/features/lecture/editor/editor.svelte';
import { endOfText, QUESTION_SLIDE, withBlock, withFigure } from '$lib/features/lecture/editor/slide-text';
import { mistakesOf } from '$lib/features/lecture/editor/slide-mistakes';
import { OUR_LECTURE } from '$lib/features/lecture/lecture.svelte';
import { shelf } from '$lib/kit/saving/shelf.svelte';
import { stateForLink } from '$lib/kit/saving/tabbed';
import { migrations } from '$lib/migrations';
import { opened, written } from './lectures';

const THREE = '# A\n\n---\n\n# B\n\n---\n\n# C\n';
const titles = ({ deck }) => deck.map(({ title }) => title).join(' ');
const retype = (editor, text) => editor.rewrite(text, text.length);

function editing(source = THREE, index = 1) {
  const lecture = written(source);
  onTestFinished(lecture.work.keepAt({ route: '/lecture', path: '/source/lecture' }));
  const editor = new LectureEditor(lecture);
  editor.select(lecture.deck[index]);
  return { lecture, editor };
}

test('every half-typed text stays as it is typed, and leaves the other slides alone', () => {
  const { lecture, editor } = editing();
  const whole = '---\nx: y\n---\n# B\n\n<!-- a\n-->\n\n$x$ {{W}} \n\n----\n\n# D\n\n::figure graph\n```\n';
  const lengths = [...Array(whole.length + 1).keys()];
  for (const length of [...lengths, ...lengths.toReversed()]) {
    editor.type(whole.slice(0, length), length);
    expect(editor.text).toBe(whole.slice(0, length));
    expect(titles(lecture)).toMatch(/^A .+ C$/);
  }
  expect(titles(lecture)).toBe('A Untitled C');
});

test('a line of --- makes two slides, and the one at the caret is shown', () => {
  const { lecture, editor } = editing();
  retype(editor, '# B\n\n---\n\n# D');
  expect([titles(lecture), lecture.slide.title]).toEqual(['A B D C', 'D']);
  editor.follow(1);
  expect(lecture.slide.title).toBe('B');
  editor.select(lecture.slide);
  expect(editor.text).toBe('# B');
});

test('a hidden slide stays hidden when it is renamed or moved, and every change can be undone', () => {
  const { lecture, editor } = editing();
  const shown = () => lecture.chosen.map(({ slide }) => slide.title).join(' ');
  editor.tick(lecture.slide, false);
  retype(editor, '# C');
  editor.move(1, 2);
  expect([titles(lecture), lecture.chosen.map(({ slide }) => slide.index)]).toEqual(['A C C', [0, 1]]);
  editor.add('# E');
  editor.select(lecture.deck[0]);
  editor.delete();
  expect(shown()).toBe('C E');
  while (editor.canUndo) editor.undo();
  expect([lecture.source, shown()]).toEqual([THREE, 'A B C']);
  while (editor.canRedo) editor.redo();
  expect(shown()).toBe('C E');
});

test('a text that is too large is refused, and stays in the editor', () => {
  const { lecture, editor } = editing();
  const text = '# B\n---\n'.repeat(199);
  retype(editor, text);
  expect([editor.text, lecture.source]).toEqual([text, THREE]);
  expect(editor.problem).toContain('at most 200');
});

test('the slide shows the step at which the text at the caret appears', () => {
  const { editor } = editing();
  const stepAt = (text, words) => (editor.rewrite(text, text.indexOf(words)), editor.step);
  const text = '# B\n\none\n\n::step\n\ntwo\n\n::step clear\n\nthree\n\n<!-- note -->';
  expect(['two', 'three', 'note', 'one'].map((words) => stepAt(text, words))).toEqual([1, 2, 2, 0]);
  expect(
    ['Why it is right', 'Why it tempts', 'Another'].map((words) => stepAt(QUESTION_SLIDE, words)),
  ).toEqual([1, 2, 0]);
});

test('a mistake is found in any step, reason or note', () => {
  const { lecture } = editing(
    '# $\\oops$\n\n::step\n\n- [x] Yes\n  - **{{unheard}}**\n\n<!-- [[unknown]] -->\n---\n# {{vertices}} $x$',
  );
  expect(lecture.deck.map(mistakesOf)).toEqual([
    ['oops', 'unheard', 'unknown'].map((name) => expect.stringContaining(name)),
    [],
  ]);
});

test('figures and blocks go where they belong', () => {
  const text = '# B\n\n<!-- id: b -->\n\nText\n\n<!--\nA note\n-->';
  const placed = withFigure(text, text, 'mirror', { graph: 'Two K4', order: '' }).text;
  expect(placed).toBe(text.replace('Text', '::figure mirror graph="Two K4"\n\nText'));
  expect(withFigure(placed, placed, 'graph').text).toBe(text.replace('Text', '::figure graph\n\nText'));
  expect(withFigure(placed, placed, '').text).toBe(text);
  for (const caret of [endOfText(text), text.indexOf('note')])
    expect(withBlock(text, caret, 'New').text).toBe(text.replace('Text', 'Text\n\nNew'));
  expect(withBlock(text, 0, 'New').text).toBe(text.replace('Text', 'New\n\nText'));
});

test('a lecture with a few changes fits in a link, and storage holds its whole text', () => {
  const { lecture, editor } = editing(OUR_LECTURE);
  retype(editor, `${editor.text}\n\nMy own words.`);
  editor.add(QUESTION_SLIDE);
  editor.move(5, 9);
  const link = formatLink(stateForLink(lecture.saved));
  expect(link.length).toBeLessThan(2000);
  expect(opened(parseLink(link)).source).toBe(lecture.source);
  expect(lecture.saved.save().source).toBe(lecture.source);
});

test('going back to ours keeps theirs, even if it was never edited here', () => {
  const { lecture, editor } = editing('# From a link\n', 0);
  editor.backToOurs();
  expect(lecture.source).toBe(OUR_LECTURE);
  shelf.notice.action.run();
  expect(lecture.source).toBe('# From a link\n');
});

test('the shelf holds a picture once, and an earlier state still opens with it in another browser', () => {
  const { lecture, editor } = editing();
  const data = `data:image/png;base64,${'ABCD'.repeat(5000)}`;
  const text = `# Logo\n\n![logo][${editor.addPicture(data)}]`;
  for (const word of ['one', 'two', 'three']) retype(editor, `${text}\n\n${word}`);
  const withPicture = lecture.source;
  retype(editor, '# No logo');
  expect(lecture.source).not.toContain('data:');

  const file = formatShelf(shelf.entries.filter(({ json }) => json.includes('No logo')));
  expect(file.split(data)).toHaveLength(2);
  const [entry] = parseShelf(file, migrations).entries;
  const elsewhere = opened();
  elsewhere.work.take({ ...entry, ...entry.earlier[0] });
  expect(elsewhere.source).toBe(withPicture);
});
