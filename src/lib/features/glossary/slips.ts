/** The mistakes in the papers, and what is true instead. */
export const SLIPS = {
  budget: {
    where: 'the Introduction',
    text: 'The Introduction lets the setter win only after more than d misses. Section 4 and Figure 1(b) end the game on the d-th miss, and the proof needs that, so we do too.',
  },
  algorithm1: {
    where: 'Algorithm 1',
    text: 'Read literally, it counts every word as fitting the answer “no”. Only the words without the guessed letter should count.',
  },
  theorem1: {
    where: 'Theorem 1',
    text: 'The proof asks for words of length k ≥ 1 + log₂(m + 1). But the letters β and γ must both occur, which rules out two words, so it needs k ≥ 1 + log₂(m + 3). For example, m = 3 needs k = 4.',
  },
  theorem2: {
    where: 'Theorem 2',
    text: 'Its fourth bullet credits Lemma 11 with “L positive ⇒ G negative”, which only restates Lemma 10. Lemma 11 gives the other direction: “G negative ⇒ L positive”.',
  },
  lemma9: {
    where: 'Lemma 9',
    text: 'It finds the matchings as red, blue, green, but spells words as red, green, blue. Any fixed order works. We use red, green, blue for positions 2, 3, 4 throughout.',
  },
  wordleGuesses: {
    where: 'the pseudo-code',
    text: 'It guesses only words that are still feasible, but the theorems need guesses from the whole dictionary. Theorem 1’s words for the sets {1}, {2, 5} and {3, 4} take 3 guesses, and 4 if only feasible words may be guessed.',
  },
  wordleConclusion: {
    where: 'the conclusion of Mandakh’s article',
    text: 'It credits Theorem 1 with NP-completeness, by Exact Cover by 3-Sets. What its body proves is that Wordle is NP-hard and W[2]-hard, by Almost Set Cover.',
  },
  lemma13: {
    where: 'Lemma 13',
    text: 'Its proof says “C accepts β”, but C is never given β. C accepts w, and so C′ accepts β.',
  },
} as const;
