import type { Notation } from '$lib/core/languages/language';

export const NOTATION_NAMES: Readonly<Record<Notation, string>> = {
  expression: 'Expression',
  grammar: 'Grammar',
  automaton: 'Bounded automaton',
  turing: 'Turing machine',
};

type Crib = readonly (readonly [written: string, meaning: string])[];

const MACHINE_CRIB: Crib = [
  ['p a -> q b R', 'in state p, reading a: go to state q, write b and move right (L is left, S stays)'],
  ['δ(p,a) = (q,b,R)', 'the same, as is p a b R q'],
  ['input: a b', 'the input symbols. Lines start:, accept: and type: work alike'],
  ['*', 'reads any other symbol, or writes back what was read'],
];

export const CRIBS: Readonly<Record<Notation, Crib>> = {
  expression: [
    ['a|b  a + b', 'a or b'],
    ['a* a+ a? a{2,4}', 'any number of a’s; at least one; at most one; two to four'],
    [
      '[a-e] [^a] .',
      'one of a to e; any but a; any symbol. The symbols are a to z, unless a line says Σ = {0, 1}',
    ],
    ['ε  `v12`', 'the empty word; one symbol with a long name'],
    ['\\=  # why', 'a sign as a symbol; a comment'],
  ],
  grammar: [
    ['S -> aSb | ε', 'S becomes aSb or nothing, also written λ or ^. Words start from the first rule'],
    ['<s> ::= "a" {<t>}', 'with every symbol in quotes, { } repeats and [ ] is optional'],
    ['`v12`', 'one symbol with a long name'],
  ],
  automaton: [...MACHINE_CRIB, ['⊢ ⊣  < >', 'the end markers']],
  turing: [...MACHINE_CRIB, ['_', 'the blank']],
};
