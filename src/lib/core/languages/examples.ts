import type { Notation } from './language.ts';

export interface LanguageExample {
  readonly name: string;
  readonly text: string;
  readonly length: number;
  /** For a machine, words on which to watch it. */
  readonly words?: readonly string[];
}

const EQUAL_THIRDS = `# Cross off a, b and c in turn.
type: bounded
input: a b c
start: findA
accept: yes
findA a -> findB X R
findA Y -> check Y R
findB a -> findB a R
findB Y -> findB Y R
findB b -> findC Y R
findC b -> findC b R
findC Z -> findC Z R
findC c -> back Z L
back X -> findA X R
back * -> back * L
check Y -> check Y R
check Z -> check Z R
check ⊣ -> yes ⊣ S`;

const BOUNCER = `# Accepts two equal letters in a
# row, or else paces for ever.
type: bounded
input: a b c
start: first
accept: yes
first a -> sawA a R
first b -> sawB b R
first c -> sawC c R
sawA a -> yes a S
sawB b -> yes b S
sawC c -> yes c S
sawA * -> first * S
sawB * -> first * S
sawC * -> first * S
first ⊣ -> back ⊣ L
back ⊢ -> first ⊢ R
back * -> back * L`;

const GUESSER = `# Ends in ab or cd: it guesses
# where the last two begin.
type: bounded
input: a b c d
start: skip
accept: yes
skip a -> skip a R
skip a -> sawA a R
skip b -> skip b R
skip c -> skip c R
skip c -> sawC c R
skip d -> skip d R
sawA b -> last b R
sawC d -> last d R
last ⊣ -> yes ⊣ S`;

const PALINDROMES = `# Erase both ends if they match.
type: turing
input: a b c
start: take
accept: yes
take a -> hasA _ R
take b -> hasB _ R
take c -> hasC _ R
take _ -> yes _ S
hasA _ -> isA _ L
hasB _ -> isB _ L
hasC _ -> isC _ L
hasA * -> hasA * R
hasB * -> hasB * R
hasC * -> hasC * R
isA a -> back _ L
isB b -> back _ L
isC c -> back _ L
isA _ -> yes _ S
isB _ -> yes _ S
isC _ -> yes _ S
back _ -> take _ R
back * -> back * L`;

const COLLATZ = `# Does a binary number reach 1?
# Halve if even, else 3n + 1.
type: turing
input: 0 1
start: lead
accept: yes
lead 0 -> lead _ R
lead 1 -> one 1 R
one _ -> yes _ S
one * -> end * S
end _ -> parity _ L
end * -> end * R
parity 0 -> back _ L
parity 1 -> carry1 1 S
back _ -> lead _ R
back * -> back * L
carry0 0 -> carry0 0 L
carry0 1 -> carry1 1 L
carry0 _ -> lead _ R
carry1 0 -> carry0 1 L
carry1 1 -> carry2 0 L
carry1 _ -> carry0 1 L
carry2 0 -> carry1 0 L
carry2 1 -> carry2 1 L
carry2 _ -> carry1 0 L`;

const SEEKER = `# Looks for a b, and walks on
# for ever if there is none.
type: turing
input: a b c
start: seek
accept: yes
seek b -> yes b S
seek * -> seek * R`;

export const EXAMPLES: Readonly<Record<Notation, readonly LanguageExample[]>> = {
  expression: [
    { name: 'Rhymes', text: '[bcfhm]at | [dfl]og | [bnrs]un', length: 3 },
    { name: 'Syllables', text: '# A consonant and a vowel, again and again.\n([kmn][aio])+', length: 4 },
    { name: 'Ends in abb', text: '(a + b + c + d)*abb', length: 6 },
    { name: 'Any symbol', text: 'Σ = {a, b, c, d}\n[^a].{1,2}a?', length: 3 },
  ],
  grammar: [
    { name: 'Palindromes', text: 'S -> aSa | bSb | cSc | dSd\nS -> a | b | c | d | ε', length: 5 },
    {
      name: 'Sums and products',
      text: '# Left recursion is welcome.\nE -> E+T | T\nT -> T×F | F\nF -> (E) | x | y',
      length: 5,
    },
    {
      name: 'Balanced brackets',
      text: '# Ambiguous, with empty cycles.\nS -> SS | (S) | [S] | ε',
      length: 6,
    },
    {
      name: 'Words in BNF',
      text: '<word>  ::= <onset> <rime> ["s"]\n<onset> ::= "b" | "r" | "s" | "st" | "br"\n<rime>  ::= "ing" | "and" | "ag"',
      length: 4,
    },
  ],
  automaton: [
    { name: 'aⁿbⁿcⁿ', text: EQUAL_THIRDS, length: 6, words: ['aabbcc', 'aabbc'] },
    { name: 'A double letter, or a loop', text: BOUNCER, length: 3, words: ['abca', 'abcc'] },
    { name: 'A lucky guess', text: GUESSER, length: 3, words: ['dacd', 'abca'] },
  ],
  turing: [
    { name: 'Collatz', text: COLLATZ, length: 4, words: ['11011', '11'] },
    { name: 'Palindromes', text: PALINDROMES, length: 5, words: ['abcba', 'abca'] },
    { name: 'An endless search', text: SEEKER, length: 3, words: ['acca', 'acab'] },
  ],
};
