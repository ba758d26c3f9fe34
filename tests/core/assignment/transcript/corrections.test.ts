import { expect, test } from 'vitest';
import { withCorrection } from '../../../../src/lib/core/assignment/transcript/corrections.ts';
import { readTranscripts } from '../../../../src/lib/core/assignment/transcript/read.ts';
import { dictionaryOf, spell } from '../../../../src/lib/core/words/dictionary.ts';

function read(text) {
  const [{ dictionary, turns, notes }] = readTranscripts(text, dictionaryOf(['ally', 'cool', 'good']));
  return {
    turns: turns.map(({ guess, mask, ...rest }) => ({
      turn: `${dictionary.symbols[guess]} ${spell(dictionary, mask)}`,
      ...rest,
    })),
    notes,
  };
}

const ROWS = 'e ----\r\no -o--\r\n';

test.each([ROWS, '[{"guess": "e", "pattern": "----"}, {"guess": "o", "pattern": "-o--"}]'])(
  'a correction of %j changes one turn, says so, and can be taken back',
  (text) => {
    const once = withCorrection(text, 2, { guess: 'x', pattern: '----' });
    const twice = withCorrection(once, 2, { guess: ' O', pattern: '_ O O _', cost: 0, remaining: 2 });
    expect(twice).toBe(`${text}\n# correction: turn 2 is o -oo-, misses 0, words 2`);
    expect(read(twice)).toMatchObject({
      turns: [
        { turn: 'e ----', isCorrected: false },
        { turn: 'o -oo-', cost: 0, remaining: 2, isCorrected: true },
      ],
      notes: [expect.stringContaining('corrects the turn that was read as "o -o--"')],
    });
    expect(withCorrection(twice, 2)).toBe(text);
  },
);

test('a turn keeps its number when one before it is left out', () => {
  expect(read(withCorrection(ROWS, 1, null)).turns).toMatchObject([{ turn: 'o -o--', number: 2 }]);
});

test.each([
  ['turn 3 is e ----', /^Line 3: There is no turn 3/],
  ['turn 1 is e ---', /^Line 3: .*3 places/],
  ['turn 1 is 7 ----', /^Line 3: .*not a letter/],
  ['turn 1 was wrong', /^Line 3: A correction is written as/],
  ['turn 1 is left out\n# correction: turn 2 is left out', /every turn/],
])('%j is refused', (line, cause) => expect(() => read(`${ROWS}# correction: ${line}`)).toThrow(cause));
