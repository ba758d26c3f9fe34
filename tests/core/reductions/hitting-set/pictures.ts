import { expect } from 'vitest';
import { sceneFigure } from '../../../../src/lib/core/figure/scene-figure.ts';
import { seededRandom, shuffled } from '../../../../src/lib/core/random.ts';
import { illustrate } from '../../../../src/lib/core/reductions/argument.ts';
import { colourOf } from '../../../../src/lib/core/reductions/hitting-set/membership-scene.ts';
import { plainText } from '../../../../src/lib/core/reductions/sentence.ts';

const ascending = (numbers) => numbers.toSorted((a, b) => a - b);
const withRole = ({ vertices }, ...roles) => vertices.filter(({ role }) => roles.includes(role));
const named = (sentence, kind) => sentence.flatMap((piece) => piece[kind] ?? []);

/** A picture of the colouring: each link has the colour of its letter's position in the table. */
function expectColoursFit({ scene, marks, dictionary, sentence }, { elements }) {
  const rows = marks.draft ?? dictionary.words;
  for (const { ends, colour, role } of scene.links) {
    const position = rows[ends[0] - elements.length].indexOf(ends[1]);
    expect(colour).toBe(colourOf(position));
    if (role === 'faulty') expect(position).toBe(-1);
  }
  const shaded = /shaded path .* has (\d+) link/.exec(plainText(sentence, dictionary));
  if (shaded) expect(scene.links.filter(({ role }) => role === 'path')).toHaveLength(Number(shaded[1]));
  for (const { symbol, word } of withRole(scene, 'selected')) {
    if (word === undefined) expect(named(sentence, 'symbols')).toContain(symbol);
    else expect(marks.spoken).toEqual([word]);
  }
}

/** A picture of a choice or a game: the sets that look touched are those that the marked elements touch. */
function expectRolesFit({ scene, marks = {}, legend, sentence }, { elements, sets }) {
  const marked = scene.vertices.filter(({ role, badge }) => role === 'chosen' || badge?.startsWith('hit'));
  const chosen = marked.map(({ symbol }) => symbol);
  for (const { word, role, badge } of scene.vertices) {
    expect(legend).toHaveProperty(role ?? 'plain');
    if (word === undefined || badge === 'filler') continue;
    if (role !== 'survivor') expect(role !== undefined).toBe(sets[word].some((e) => chosen.includes(e)));
    else expect([...(marks.left ?? []), ...(marks.spoken ?? [])]).toContain(word);
  }
  if (marks.guessed) {
    const guessed = marks.guessed.filter((symbol) => symbol < elements.length);
    expect(ascending(chosen)).toEqual(ascending(guessed));
    expect(named(sentence, 'symbols')).toEqual(expect.arrayContaining(guessed));
  }
  if (marks.left) expect(marks.left).toEqual(expect.arrayContaining(named(sentence, 'words')));
}

/** Every line of a set reduction's proof, with seeded picks that may be fillers. */
export function expectLinesFitPictures(reduction, instance, positions = []) {
  const [dictionary, smallest] = [reduction.encode(instance), reduction.solve(instance).set];
  const family = reduction.problem.setFamilyOf(instance);
  const example = { instance, positions, dictionary, smallest, d: 2 };
  const picks = shuffled([...dictionary.symbols.keys()], seededRandom(3)).slice(0, smallest.length - 1);
  const [colouring, ...others] = reduction.arguments.map((argument) => illustrate(argument, example, picks));
  for (const line of [...colouring, ...others.flat()]) {
    expect(line.status).toBe('holds');
    expect(plainText(line.sentence, dictionary)).not.toMatch(/undefined|NaN|object/);
    if (!line.crossing) expect(JSON.stringify(sceneFigure(line.scene))).not.toContain('null');
    if (colouring.includes(line)) expectColoursFit(line, family);
    else if (line.legend) expectRolesFit(line, family);
  }
}
