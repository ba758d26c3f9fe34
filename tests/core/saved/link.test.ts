import fc from 'fast-check';
import { strFromU8, zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { formatLink, isLink, parseLink } from '../../../src/lib/core/saved/link';
import { SavedDrawing, saveDrawing } from '../../../src/lib/core/graph/saved-drawing';
import { validated, formatSavedWork, parseSavedWork } from '../../../src/lib/core/saved/file';
import { CUBIC_CATALOGUE, catalogued } from '../../../src/lib/core/graph/catalogue';
import { dictionaryOf } from '../../../src/lib/core/words/dictionary';
import { InputError } from '../../../src/lib/core/input-error';
import { seededRandom } from '../../../src/lib/core/random';
import { pack, PackedDictionary, unpack } from '../../../src/lib/core/words/formats/packed';

const anyState = fc.jsonValue({ stringUnit: 'binary' }).map((value) => JSON.parse(JSON.stringify(value)));
const petersen = saveDrawing(catalogued('Petersen'));

describe('links', () => {
  test('any state reads back the same, from characters that need no escaping', () => {
    fc.assert(
      fc.property(anyState, (state) => {
        const link = formatLink(state);
        expect(link).toMatch(/^v=2&s=[\w-]+$/);
        expect(parseLink(link)).toEqual(state);
      }),
    );
  });

  test('a cut or changed link is refused, never read as something else', () => {
    const link = formatLink(petersen);
    fc.assert(
      fc.property(
        fc.nat(link.length - 1),
        fc.constantFrom(...'aZ09-_%= '),
        fc.boolean(),
        (at, character, cuts) => {
          const damaged = link.slice(0, at) + (cuts ? '' : character + link.slice(at + 1));
          let state;
          try {
            state = parseLink(damaged);
          } catch (error) {
            return void expect(error).toBeInstanceOf(InputError);
          }
          expect(state).toEqual(petersen);
        },
      ),
      { numRuns: 1500 },
    );
  });

  test('parameters that a mail program adds are ignored', () => {
    expect(parseLink(`${formatLink(petersen)}&utm_source=mail`)).toEqual(petersen);
    expect(isLink('utm_source=mail')).toBe(false);
  });

  test('a newer link says so', () => {
    expect(() => parseLink('v=99&s=anything')).toThrow(/newer release \(format 99/);
  });

  test('a small link that unpacks to megabytes is refused', () => {
    const code = btoa(strFromU8(zlibSync(new Uint8Array(4_000_000).fill(32)), true));
    expect(() => parseLink(`v=1&s=${encodeURIComponent(code)}`)).toThrow(/unpacks to more than 200 kB/);
  });

  test('what is too large makes no link', () => {
    expect(formatLink(Array.from({ length: 2000 }, seededRandom(1)))).toBeUndefined();
    expect(formatLink(' '.repeat(300_000))).toBeUndefined();
  });
});

describe('saved files', () => {
  const file = formatSavedWork({ route: '/mirror', state: petersen });

  test('read back the same, also once reformatted', () => {
    for (const text of [file, JSON.stringify(JSON.parse(file), null, 2)]) {
      expect(parseSavedWork(text)).toEqual({ version: 2, route: '/mirror', state: petersen });
    }
  });

  test.each([
    [file.slice(0, -20), /cut short/],
    [file.replace('"version":2', '"version":7'), /newer release/],
    [file.replace('/mirror', '//elsewhere.example'), /route is not valid/],
    ['{"words": ["cat"]}', /not a file saved by this site/],
  ])('a bad one is refused with the cause (%#)', (text, cause) => {
    expect(() => parseSavedWork(text)).toThrow(cause);
  });
});

describe('saved parts', () => {
  test.each(CUBIC_CATALOGUE)('$name keeps its drawing', ({ drawing }) => {
    expect(validated(SavedDrawing, parseLink(formatLink(saveDrawing(drawing))))).toEqual(drawing);
  });

  test.each([{ edges: [[0, 0]] }, { edges: [[0, 10]] }, { positions: [] }, { labels: Array(10).fill('a') }])(
    'a drawing with %j is refused',
    (change) => {
      expect(() => validated(SavedDrawing, { ...petersen, ...change })).toThrow(InputError);
    },
  );

  test('a dictionary keeps its symbols, whatever they are', () => {
    const symbol = fc.oneof(
      fc.constantFrom(...'ab é😀'),
      fc.string({ unit: 'binary', minLength: 1, maxLength: 2 }),
    );
    const words = fc.array(fc.tuple(symbol, symbol), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(words.map(dictionaryOf), (dictionary) => {
        expect(unpack(validated(PackedDictionary, parseLink(formatLink(pack(dictionary)))))).toEqual(
          dictionary,
        );
      }),
    );
  });

  test.each(['', 'ab a', 'ab ab', 'ax'])('the words "%s" over a and b are refused', (words) => {
    expect(() =>
      validated(PackedDictionary, { length: 2, count: words.split(' ').length, symbols: ['a', 'b'], words }),
    ).toThrow(InputError);
  });
});
