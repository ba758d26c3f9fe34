import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatExpression } from '../../../src/lib/core/languages/formats/expression.ts';
import { formatGrammar } from '../../../src/lib/core/languages/formats/grammar.ts';
import { CUBIC_CATALOGUE } from '../../../src/lib/core/graph/catalogue.ts';
import { dictionaryOf, spellings } from '../../../src/lib/core/words/dictionary.ts';
import { InputError } from '../../../src/lib/core/input-error.ts';
import { EXAMPLES } from '../../../src/lib/core/languages/examples.ts';
import { projectLanguage } from '../../../src/lib/core/languages/language.ts';
import {
  encodedDictionary,
  properEncoding,
} from '../../../src/lib/core/reductions/dominating-set/encoding.ts';
import { stringsOver, wordsOf } from './words-of.ts';

const project = (notation, text, length) => projectLanguage({ notation, text, length });

describe('expressions', () => {
  const { pattern } = fc.letrec((tie) => ({
    pattern: fc.oneof(
      { maxDepth: 4, depthSize: 'xlarge' },
      fc.constantFrom('a', 'b', 'c', '[ab]', '[^a]', '[b-c]', '.', '()', '[]'),
      fc.tuple(tie('pattern'), tie('pattern')).map((parts) => parts.join('')),
      fc.tuple(tie('pattern'), tie('pattern')).map(([x, y]) => `(?:${x}|${y})`),
      fc
        .tuple(tie('pattern'), fc.constantFrom('*', '+', '?', '+?', '{2}', '{0,2}', '{1,3}', '{2,}', '{0}'))
        .map(([x, count]) => `(${x})${count}`),
    ),
  }));

  test('generate what RegExp matches', () => {
    fc.assert(
      fc.property(pattern, fc.integer({ min: 1, max: 4 }), (text, k) => {
        const native = new RegExp(`^(?:${text})$`);
        expect(wordsOf('expression', `Σ = {a, b, c}\n${text}`, k)).toEqual(
          stringsOver('abc', k).filter((word) => native.test(word)),
        );
      }),
      { numRuns: 300 },
    );
  });

  test.each([
    ['(0 + 1)*1', 2, '01 11'],
    ['(0+1)*+ε', 2, '00 01 10 11'],
    ['a^+b', 3, 'aab'],
    ['a+b+', 3, 'aab abb'],
    ['(a ∪ b)^2 ∪ c⁺', 2, 'aa ab ba bb cc'],
    ['a^{2}·b² | λ', 4, 'aabb'],
    ['a^+ b^* ∪ ∅', 2, 'aa ab'],
    ['/^(a|b)c$/', 2, 'ac bc'],
    ['^ab$|^c\\.$', 2, 'ab c.'],
    ['(?<first>[a-c-])x{,1}', 1, '- a b c'],
    ['alphabet: 0-2\n\\d[^01]', 2, '02 12 22'],
    ['Σ = {0,1}\r\n\r\n# two\r\nΣΣ // any', 2, '00 01 10 11'],
    ['ab   # the first\n| cd', 2, 'ab cd'],
    ['a#b', 3, 'a#b'],
    ['\uFEFFe\u0301|😀', 1, 'é 😀'],
    ['(a?){999999}', 2, 'aa'],
    ['((a*)*)*b', 3, 'aab'],
  ])('%j at length %i', (text, k, words) => expect(wordsOf('expression', text, k).join(' ')).toBe(words));

  test('a + that could be a union is refused', () => {
    for (const text of ['(0+1)*', 'ab+ba'])
      expect(() => project('expression', text, 2)).toThrow('may mean “or”');
    expect(project('expression', 'a+|b', 2).notes).toEqual([]);
  });

  test.each([
    ['a\n  (b|c', /^Line 2, column 3: This \( is never closed/],
    ['ab)', /column 3: This \) closes nothing/],
    ['*a', /nothing before it/],
    ['[z-a]', /runs backwards/],
    ['[ab', /never closed/],
    ['a{3,2}', /runs backwards/],
    ['{a,b}*', /not a count/],
    ['(a)\\1', /back-reference/],
    ['a(?=b)', /Lookarounds/],
    ['[[:alpha:]]', /Named classes/],
    ['Σ*', /Say what Σ is/],
    ['# nothing', /empty/],
    ['('.repeat(5000), /nest more than 100/],
    ['a'.repeat(200_001), /limit of 200,000/],
  ])('%# is refused with its cause', (text, cause) =>
    expect(() => project('expression', text, 1)).toThrow(cause),
  );
});

describe('grammars', () => {
  /** Grows the set of spans that each nonterminal derives, until nothing changes. */
  function derives(rules, word) {
    const spans = new Set();
    const fits = (body, i, j) =>
      body === ''
        ? i === j
        : [...Array(j - i + 1).keys()].some(
            (n) =>
              (word.slice(i, i + n) === body[0] || spans.has(`${body[0]}${i}${i + n}`)) &&
              fits(body.slice(1), i + n, j),
          );
    for (let before = -1; before < spans.size;) {
      before = spans.size;
      for (const [name, body] of rules)
        for (let i = 0; i <= word.length; i++)
          for (let j = i; j <= word.length; j++) if (fits(body, i, j)) spans.add(`${name}${i}${j}`);
    }
    return spans.has(`S0${word.length}`);
  }

  test('generate what a plain membership test accepts', () => {
    const bodies = fc.array(fc.string({ unit: fc.constantFrom(...'SABab'), maxLength: 3 }), {
      minLength: 1,
      maxLength: 3,
    });
    fc.assert(
      fc.property(fc.tuple(bodies, bodies, bodies), fc.integer({ min: 1, max: 4 }), (all, k) => {
        const rules = all.flatMap((some, n) => some.map((body) => ['SAB'[n], body]));
        const text = rules.map(([name, body]) => `${name} -> ${body || 'ε'}`).join('\n');
        expect(wordsOf('grammar', text, k)).toEqual(
          stringsOver('ab', k).filter((word) => derives(rules, word)),
        );
      }),
      { numRuns: 250 },
    );
  });

  test.each([
    'S -> aSb | ε',
    'S → a S b | λ',
    'S->aSb|',
    'S => aSb\nS => epsilon',
    'S --> aSb\n   | eps',
    'S -> aSb |\n     ϵ',
    'S -> aSb\n  -> ε',
    '1. S -> aSb\n2. S -> \\epsilon',
    'S -> aSb; S -> ε',
    'S -> aT, T -> Sb, S -> ε',
    '# title\r\n\r\nS -> aSb  # wrap\r\nS -> ε // stop\r\n',
    '/* two\n lines */\nS -> aSb | ε # the base case',
    '<start symbol> ::= a <start symbol> b | ""',
    '⟨s⟩ ::= “a” ⟨s⟩ “b” | ε',
    '(* ISO *)\npair = [ "a", pair, "b" ];',
    "pair : 'a' pair 'b'\n  | %empty\n  ;",
    "pair ::= ('a' pair 'b')?",
    "S -> aS' | ε\nS' -> Sb",
    'start: S1\nS -> b\nS1 -> aS1S | ε',
    'my-rule -> a my-rule b | ε',
    'S -> S | T | ε\nT -> S | aSb | TU\nU -> U | ε',
  ])('%j is aⁿbⁿ', (text) => {
    expect([3, 4, 6].map((k) => wordsOf('grammar', text, k))).toEqual([[], ['aabb'], ['aaabbb']]);
  });

  test.each([
    ['E -> E+E | E*E | (E) | x', 3, '(x) x*x x+x'],
    ['A -> 0A1 | B\nB -> #', 3, '0#1'],
    ['S -> A # A\nA -> a', 3, 'a#a'],
    ['D -> 0 | 1 | ... | 4', 1, '0 1 2 3 4'],
    ['D -> [a-c]x', 2, 'ax bx cx'],
    ['s -> n s | n\nn -> nun', 6, 'nunnun'],
    ['s ::= {"ab"} "|" "->"', 5, 'ab|->'],
    ['S -> a;', 1, 'a'],
  ])('%j at length %i', (text, k, words) => expect(wordsOf('grammar', text, k).join(' ')).toBe(words));

  test.each([
    ['S -> a\nS -> aB', /^Line 2: B has no rule/],
    ['Expr -> Trem', /^Line 1: Trem has no rule/],
    ['<s> ::= <t>', /^Line 1: <t> has no rule/],
    ['S -> aB\n\naB -> ab', /^Line 3: A context-free rule has one nonterminal/],
    ['My grammar\nS -> a', /^Line 1: “My grammar” has no arrow/],
    ['S -> a T -> b\nT -> c', /^Line 1: This rule has a second arrow/],
    ['S -> "a', /^Line 1: This " is never closed/],
    ['<e> ::= <e> + "x"', /^Line 1: The other symbols are in quotes, but \+ is not/],
    ['start: T\nS -> a', /^Line 1: The start symbol T has no rule/],
    ['', /no rules/],
  ])('%j is refused with its line and cause', (text, cause) =>
    expect(() => project('grammar', text, 1)).toThrow(cause),
  );

  test.each([
    ['S -> a*', 'read as symbols'],
    ['S -> a\nT -> b', 'no rule uses T'],
    ['s = "a" nuon\nnoun = "b"', 'nuon has no rule'],
  ])('%j is noted', (text, note) => expect(project('grammar', text, 1).notes.join()).toContain(note));
});

describe('a projection', () => {
  test('is generated, however many strings or derivations there are', () => {
    expect(wordsOf('expression', '[a-z]{0,100}0|x*yx*', 2)).toHaveLength(28);
    expect(wordsOf('expression', '[a-z]{100}∅|x*yx*', 100)).toHaveLength(100);
    expect(wordsOf('grammar', 'S -> SS | SSS | a | ε', 100)).toEqual(['a'.repeat(100)]);
    // The eighth Catalan number.
    expect(wordsOf('grammar', 'S -> SS | (S) | ε', 16)).toHaveLength(1430);
  });

  test('is refused just past 100,000 words', () => {
    expect(project('expression', '\\d{5}|0{5}', 5).dictionary.words).toHaveLength(100_000);
    expect(() => project('expression', '\\d{5}|0000x', 5)).toThrow('more than 100,000 words of length 5');
    expect(() => project('grammar', 'S -> aSa | bSb | ε', 100)).toThrow('more than 100,000 words');
  });

  test.each([
    ['grammar', 'S -> aSb | ε', 'The nearest lengths with words are 4 and 6.'],
    ['expression', 'abc', 'The nearest length with words is 3.'],
    ['grammar', 'S -> aS', 'no words at all'],
    ['expression', 'ε', 'only the empty word'],
    ['expression', 'a{200}', 'longer words are past the limit'],
    ['automaton', EXAMPLES.automaton[0].text, 'Of the 243 strings over a, b and c, the machine rejects 243.'],
  ])('that is empty says why: %s %#', (notation, text, why) => {
    expect(project(notation, text, 5).whyEmpty).toContain(why);
  });

  test('of every example has words', () => {
    for (const [notation, examples] of Object.entries(EXAMPLES))
      for (const { text, length } of examples) expect(wordsOf(notation, text, length)).not.toEqual([]);
  });
});

describe.each([
  ['expression', formatExpression],
  ['grammar', formatGrammar],
])('a dictionary as %s', (notation, format) => {
  const sorted = (dictionary) =>
    spellings(dictionary)
      .map((word) => JSON.stringify(word))
      .sort();
  function expectSameWords(dictionary) {
    const back = project(notation, format(dictionary), dictionary.words[0].length);
    expect(sorted(back.dictionary)).toEqual(sorted(dictionary));
  }

  test.each(CUBIC_CATALOGUE)('projects back: $name', ({ drawing: { graph } }) =>
    expectSameWords(encodedDictionary(graph, properEncoding(graph))),
  );

  test('projects back whatever its labels are', () => {
    const awkward = fc.constantFrom(
      ...'S ε Σ | ` \\ # // -> + . eps Zoë e\u0301 " \' <b> \\u{41} ; $ \u0338 12'.split(' '),
      ' ',
      'a  b',
      'a + b',
      '\n',
    );
    const label = fc.oneof(awkward, fc.string({ unit: 'binary', minLength: 1, maxLength: 3 }));
    const word = fc.array(label, { minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(fc.array(word, { minLength: 1, maxLength: 4 }), (words) =>
        expectSameWords(dictionaryOf(words)),
      ),
      { numRuns: 300 },
    );
  });
});

test.each(Object.entries(EXAMPLES))('a damaged %s gives words or a message', (notation, examples) => {
  const scrap = fc.constantFrom(
    ...'()[]{}<>|*+?^$\\`"\'#;:,.=-_ \n0aSεΣ⊢⊣…',
    '->',
    '::=',
    '',
    '{9}',
    'constructor',
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), scrap), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(fc.constantFrom(...examples), edits, ({ text }, changes) => {
      for (const [at, cut, added] of changes)
        text = text.slice(0, at % (text.length + 1)) + added + text.slice((at % (text.length + 1)) + cut);
      try {
        const { dictionary, whyEmpty, unknownCount } = projectLanguage({
          notation,
          text,
          length: 2,
          budget: 50,
        });
        expect(dictionary ?? whyEmpty ?? unknownCount).toBeTruthy();
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        expect(error.message).not.toMatch(/undefined|NaN/);
      }
    }),
    { numRuns: 300 },
  );
});

test('a rule of 150,000 nonterminals is stopped by the clock, or else by the limit on steps', () => {
  const request = { notation: 'grammar', text: `S -> ${'S'.repeat(150_000)}|a|ε`, length: 100 };
  expect(() => projectLanguage(request, { timeLimit: 0 })).toThrow('The time limit ran out');
  expect(() => projectLanguage(request)).toThrow('more than 5,000,000 steps');
}, 60_000);
