import { format } from 'prettier';
import { expect, test } from 'vitest';
import { splitDocument } from '../../../src/lib/core/document/parts.ts';
import { catalogued } from '../../../src/lib/core/graph/catalogue.ts';
import { saveDrawing } from '../../../src/lib/core/graph/saved-drawing.ts';
import { formatLectureFile, parseLectureFile } from '../../../src/lib/core/lecture/file.ts';

const DOT = 'data:image/png;base64,AAAA';
const parts = splitDocument(
  `---\ntitle: Week 9\n---\n# One\n\n![a dot][dot]\n\n---\n# Two\n\n<!-- id: a, "b" -->\n\n---\n# Łódź\n\n[dot]: ${DOT}`,
);

test('a file holds the document, a graph of one’s own, the route and the hidden slides, even after Prettier', async () => {
  const cube = catalogued('Cube');
  const drawing = {
    ...cube,
    graph: { ...cube.graph, labels: ['"', '#', 'c: d', 'Ł', 'e', 'f', 'g', '---'] },
  };
  const ticks = { one: false, 'a, "b"': false, łódź: true };
  const file = formatLectureFile({ parts, drawing, route: 25, ticks });
  const read = parseLectureFile(file);
  expect(read).toMatchObject({ parts, route: 25, ticks, opening: 'łódź', remarks: [] });
  expect(saveDrawing(read.drawing)).toEqual(saveDrawing(drawing));

  const tidied = await format(
    formatLectureFile({ parts, drawing: { ...cube, positions: cube.positions.toReversed() }, ticks }),
    { parser: 'markdown' },
  );
  expect(parseLectureFile(tidied)).toMatchObject({
    parts,
    ticks,
    drawing: { positions: cube.positions.toReversed() },
  });
});

test('a graph of the catalogue goes by its name', () => {
  const file = formatLectureFile({ parts, drawing: catalogued('K3,3'), ticks: {} });
  expect(file).toMatch(/^---\ntitle: Week 9\ngraph: K3,3\n---\n/);
  expect(parseLectureFile('---\ngraph: "k33" # ours\n---\n# A').drawing).toBe(catalogued('K3,3'));
});

test.each([
  'hidden: a, b',
  'hidden: ["a", \'b\']',
  'hidden:\n  - a\n  - b',
  '# Not today\nHidden:\n- a\n- b',
])('reads %j', (field) => {
  const file = `\uFEFF---\n${field}\n---\n# A\n---\n# B\n---\n# C`.replaceAll('\n', '\r\n');
  expect(parseLectureFile(file)).toMatchObject({ ticks: { a: false, b: false }, opening: 'c', remarks: [] });
});

test('says so if a hidden slide does not exist', () => {
  expect(parseLectureFile('---\nhidden: z\n---\n# A').remarks[0]).toContain('“z”');
});

test.each([
  ['---\ngraph: K5\n---\n# A', 'There is no graph “K5”'],
  ['---\ngraph: {"labels":["a"],"edges":[],"positions":[[0,0]]}\n---\n# A', 'not 3-regular'],
  ['---\nroute: long\n---\n# A', '“route: long” cannot be read'],
  ['---\nroute: 50\n---\n', 'no slides'],
])('refuses %j', (file, message) => expect(() => parseLectureFile(file)).toThrow(message));

test('a picture’s data leaves the slide’s text', () => {
  expect(parseLectureFile(`# A\n\n![a dot](${DOT})`).parts).toMatchObject({
    sources: ['# A\n\n![a dot][picture-1]'],
    pictures: new Map([['picture-1', DOT]]),
  });
});

test('opens a Marp file', () => {
  const { parts, remarks } = parseLectureFile(
    '---\nmarp: true\nstyle: |\n  h1 { color: red }\n---\n<!-- _class: lead -->\n# <!-- fit --> One\n\n<style scoped>p {}</style>\n\nUse `<div>`.\n\n<!-- Smile. -->\n\n---\n\n## Two',
  );
  expect(parts.sources).toEqual(['#  One\n\nUse `<div>`.\n\n<!-- Smile. -->', '## Two']);
  expect(remarks[0]).toContain('Marp');
});

test('opens a Slidev file', () => {
  const { parts, ticks } = parseLectureFile(
    '---\n# Try another\ntheme: seriph\n---\n\n# One\n\n<v-click>\n\nLater\n\n</v-click>\n\n---\nlayout: two-cols\nhide: true\n---\n\n# Two\n\n::right::\n\nRight',
  );
  expect(parts.sources).toEqual(['# One\n\n::step\n\nLater', '# Two\n\nRight']);
  expect(ticks).toEqual({ two: false });
});
