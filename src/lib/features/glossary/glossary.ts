const EVIL_SETTER =
  'An **evil setter** never picks a word: it may give any answer, so long as some word of the dictionary fits all its answers.';

/**
 * Each definition, written once for the pages, the slides and the article. A meaning must stand alone and also fit
 * into running text. Its only markup is `**…**` round the words that it defines.
 */
export const GLOSSARY = {
  'Almost Set Cover':
    '**Almost Set Cover** gives you some sets and a number c. Can you pick c of the sets that between them hold every element, or all but one?',
  arc: 'An **arc** is an edge with a direction. The arc u → v stands for the letter v in the word of u.',
  'augmenting path':
    'An **augmenting path** joins two unmatched vertices, and every second edge on it is matched. Exchanging its matched and unmatched edges makes the matching one larger.',
  'bipartite double cover':
    'The **bipartite double cover** of a graph has two copies of each vertex v, called v⁺ and v⁻. Each edge between u and v becomes two edges: u⁺ to v⁻, and v⁺ to u⁻.',
  bucket:
    'In Wordle, a **bucket** is a group of the words still possible that would all colour a guess in the same way.',
  clash:
    'Two words **clash** if they have the same letter at the same position. Revealing that letter does not tell the guesser which of the two is the secret.',
  clause: 'A **clause**, such as “x or not y”, is a part of a formula that offers a few ways to be true.',
  coNP: 'A problem is in **coNP** if every “no” has a short proof that can be checked in polynomial time.',
  'coNP-complete': 'A problem is **coNP-complete** if it is in coNP and is also coNP-hard.',
  'coNP-hard':
    'A problem is **coNP-hard** if every problem in coNP reduces to it. Exchange yes and no in an NP-hard problem, and you get a coNP-hard one.',
  dominate: 'A vertex **dominates** itself and its neighbours.',
  'dominating set':
    'A **dominating set** is a set of vertices that between them dominate every vertex. The size of a smallest one is written γ (gamma).',
  encoding:
    'An **encoding** of a graph has one word for each vertex: first the vertex itself, and then its neighbours in some order.',
  'evil setter': EVIL_SETTER,
  family:
    'A **family** is a group of the words still possible that would all give the same answer to a guess. After the guess e, “bell” and “tent” are in one family, and “tree” is in another.',
  feasible:
    'In Wordle, a word is **feasible** if it fits all the colours shown so far, and so could still be the secret.',
  'fixed-parameter tractable':
    'A problem is **fixed-parameter tractable** if it is quick to solve as long as one chosen number k, the parameter, stays small. The time is a polynomial in the size of the input, multiplied by a factor that depends only on k, such as 2ᵏ.',
  gap: 'The **gap** of a list of words is how many more misses a perfect setter can force on it than the greedy setter does.',
  greedy: 'The **greedy** setter always gives the answer that leaves the most words possible.',
  'Hall’s theorem':
    '**Hall’s theorem** is about two equally long rows of vertices, with edges only between the rows. If every group in one row is joined to at least as many vertices in the other, then there is a perfect matching.',
  'linear bounded automaton':
    'A **linear bounded automaton** is a Turing machine that may use only the part of the tape that holds its input. It can be in only finitely many situations, so a run that never ends must repeat one.',
  marking:
    'A **marking** is Wordle’s answer. Right letters in the right place are green. Then, from the left, a letter is yellow while the secret has an unmatched copy of it. The rest are grey.',
  miss: 'A guessed letter that the word lacks is a **miss**. One that it holds is a **hit**: the setter shows every position where it stands, and it costs nothing.',
  model: 'A **model** of a formula sets every variable to true or false so that all the clauses hold.',
  NP: 'A problem is in **NP** if every “yes” has a short proof that can be checked in polynomial time.',
  'NP-complete': 'A problem is **NP-complete** if it is in NP and is also NP-hard.',
  'NP-hard':
    'A problem is **NP-hard** if every problem in NP reduces to it. No polynomial-time algorithm is known for any such problem.',
  optimal:
    'The **optimal** setter plays perfectly: it always gives the answer that forces the most misses from a perfect guesser.',
  'perfect matching': 'A **perfect matching** is a set of edges that touches every vertex exactly once.',
  projection:
    'A **projection** of a language is all its words of one chosen length. There are only finitely many, so Hangman can be played on them.',
  proper: 'An encoding is **proper** if no two words have the same letter in the same position.',
  'PSPACE-complete':
    'A problem is **PSPACE-complete** if a polynomial amount of memory is enough to solve it, and it is at least as hard as every other such problem.',
  reduction:
    'A **reduction** turns each instance of one problem into an instance of another with the same answer, in polynomial time. If the first problem is hard, the second must be too.',
  regular:
    'A graph is **regular** if all its vertices have equally many neighbours. With three each, it is **3-regular**, or cubic.',
  setter: `The **setter** answers the guesses. ${EVIL_SETTER}`,
  'tie rule':
    'A **tie rule** says how the greedy setter chooses when several answers leave equally many words. The paper does not give one, and courses differ.',
  undecidable:
    'A problem is **undecidable** if no algorithm answers it correctly on every input, however much time it is given.',
  value:
    'The **value** of a dictionary, written W, is the most misses that the setter can force, however well the guesser plays.',
  'W[2]-hard':
    'A problem is **W[2]-hard** if it is as hard as finding a dominating set of size k in any graph, with k as the parameter. Such a problem is thought not to be fixed-parameter tractable.',
} as const;

export type GlossaryTerm = keyof typeof GLOSSARY;

export const isTerm = (text: string): text is GlossaryTerm => Object.hasOwn(GLOSSARY, text);
