import { closedNeighbourhood } from '../../../graph/graph.ts';
import { counted } from '../../../prose.ts';
import { allWords } from '../../../words/dictionary.ts';
import { defineArgument, statusOf, type Illustration } from '../../argument.ts';
import { clashesAmong } from '../../clashes.ts';
import { playUntilHit, wordsWithout } from '../../guesses.ts';
import { agreeing, letters, say, words, type Sentence } from '../../sentence.ts';
import { dominationScene, mirrorScene } from '../mirror-scene.ts';
import { drawingOf, GAME_LEGEND, SET_LEGEND, type SolvedGraph } from './example.ts';

/** Plays the game of the proof, in which the setter answers with misses for as long as it can. */
function playedOut(example: SolvedGraph) {
  const { dictionary, smallest } = example;
  const game = playUntilHit(dictionary, smallest);
  const missed = smallest.slice(0, game.misses);
  const picture = {
    dictionary,
    marks: { left: game.words, found: game.mask },
    scene: mirrorScene(drawingOf(example), game),
    legend: GAME_LEGEND,
  };
  return { game, missed, hit: game.turns[game.turns.length - 1], picture };
}

function hitNamesTheWord(example: SolvedGraph): Illustration {
  const { game, hit, picture } = playedOut(example);
  const { dictionary } = example;
  const clashes = clashesAmong(dictionary.words);
  const where = say`${letters(hit.guess)} in position ${hit.positions[0] + 1}`;
  if (clashes.length === 0) {
    const sentence = say`The setter shows ${where}. Only ${words(...game.words)} has it there.`;
    return { ...picture, sentence, status: statusOf(game.words.length === 1) };
  }
  if (game.words.length > 1) {
    const sentence = say`This encoding is not proper. The setter shows ${where}, which fits ${words(...game.words)}, so it can go on cheating.`;
    return { ...picture, sentence, status: 'fails' };
  }
  // These guesses happen to avoid every clash, so show one that does not.
  const [clash] = clashes;
  return {
    sentence: say`This encoding is not proper. A hit on ${letters(clash.symbol)} in position ${clash.position + 1} would fit ${words(...clash.words)}, so the setter could go on cheating.`,
    status: 'fails',
    dictionary,
    marks: { left: clash.words, clashes: [clash] },
    scene: dominationScene(drawingOf(example), [], (v) =>
      clash.words.includes(v) ? { role: 'faulty', badge: '?', description: 'its word still fits' } : {},
    ),
    legend: { faulty: GAME_LEGEND.faulty },
  };
}

/** For an encoding on which the proof fails, says what the game's solver has found instead. */
export function withoutProof({ value, smallest }: SolvedGraph): Sentence {
  if (!value?.exact) return say`This no longer follows.`;
  return value.lower < smallest.length
    ? say`This no longer follows, though a search of the game finds that $W = ${value.lower}$ all the same.`
    : say`This no longer follows, and it is false: a search of the game finds $W = ${value.lower}$, while $γ = ${smallest.length}$.`;
}

export const lemma10 = defineArgument<SolvedGraph>({
  id: 'lemma10',
  tag: 'Lemma 10',
  title: 'A small dominating set beats the setter',
  shortTitle: 'Guesser wins',
  statement:
    'If $d$ vertices can dominate the graph, then on a proper encoding the guesser can win with fewer than $d$ misses. In symbols: if $γ ≤ d$, then $W < d$.',
  lines: [
    {
      name: 'letters-of-a-word',
      claim: 'The word of $v$ holds the letter $u$ exactly when $u$ dominates $v$.',
      reason: 'That word is made of $v$ and its neighbours, and those are the vertices that dominate $v$.',
      on(example) {
        const { dictionary, instance, smallest } = example;
        const [u] = smallest;
        const dominated = closedNeighbourhood(instance, u).sort((a, b) => a - b);
        const holders = allWords(dictionary).filter((w) => dictionary.words[w].includes(u));
        return {
          sentence: say`Vertex ${letters(u)} dominates ${letters(...dominated)}. The words that hold ${letters(u)} are theirs: ${words(...holders)}.`,
          status: statusOf(`${holders}` === `${dominated}`),
          dictionary,
          marks: { guessed: [u] },
          scene: dominationScene(drawingOf(example), [u]),
          legend: SET_LEGEND,
        };
      },
    },
    {
      name: 'every-word',
      claim: 'Take a dominating set $D$ of at most $d$ vertices. Every word holds a letter of $D$.',
      reason:
        'Some vertex of $D$ dominates $v$, so by line #letters-of-a-word its letter is in the word of $v$.',
      on(example) {
        const { dictionary, smallest } = example;
        return {
          sentence: say`Take $d = ${smallest.length}$, and for $D$ take ${letters(...smallest)}. Each of the ${dictionary.words.length} words holds ${agreeing(smallest, 'that letter', 'one of these letters')}.`,
          status: statusOf(wordsWithout(dictionary, smallest).length === 0),
          dictionary,
          marks: { guessed: smallest },
          scene: dominationScene(drawingOf(example), smallest),
          legend: SET_LEGEND,
        };
      },
    },
    {
      name: 'must-hit',
      claim: 'Let the guesser try the letters of $D$ one by one. One of them must be a hit.',
      reason:
        'If they all missed, then by line #every-word no word would fit the answers, and the setter may not lie.',
      on(example) {
        const { dictionary } = example;
        const { missed, hit } = playedOut(example);
        const left = wordsWithout(dictionary, missed);
        const opening =
          missed.length > 0
            ? say`The setter says “miss” to ${letters(...missed)}. That leaves ${words(...left)}, and ${agreeing(left, 'it holds', 'each holds')}`
            : say`Every word holds`;
        return {
          sentence: say`${opening} ${letters(hit.guess)}, so ${letters(hit.guess)} must hit.`,
          status: statusOf(left.every((w) => dictionary.words[w].includes(hit.guess))),
          dictionary,
          marks: { left, followed: hit.guess },
          scene: dominationScene(drawingOf(example), missed, (v) =>
            v === hit.guess ? { badge: 'next' } : {},
          ),
          legend: GAME_LEGEND,
        };
      },
    },
    {
      name: 'minus-one',
      claim: 'So at most $d − 1$ misses come before the first hit.',
      reason: 'There are at most $d$ guesses, and one of them is the hit. This is where the $−1$ comes from.',
      on(example) {
        const { game, hit, picture } = playedOut(example);
        return {
          ...picture,
          sentence: say`It takes ${counted(game.turns.length, 'guess', 'guesses')}: ${counted(game.misses, 'miss', 'misses')}, and then the hit on ${letters(hit.guess)}.`,
          status: statusOf(game.misses < example.smallest.length),
        };
      },
    },
    {
      name: 'one-word',
      claim: 'The first hit leaves just one word.',
      reason:
        'A hit shows a letter in its position. The encoding is proper, so only one word has that letter there.',
      on: hitNamesTheWord,
    },
    {
      name: 'guesser-wins',
      claim: 'The guesser spells that word with no more misses. So $W < d$.',
      reason: 'The guesser now knows the word and guesses only its letters, and hits are free.',
      on(example) {
        const { game, picture } = playedOut(example);
        if (hitNamesTheWord(example).status === 'fails')
          return { ...picture, sentence: withoutProof(example), status: 'unsupported' };
        return {
          ...picture,
          sentence: say`The guesser spells ${words(...game.words)}, and has made ${counted(game.misses, 'miss', 'misses')} in all. So $W < ${example.smallest.length}$.`,
          status: statusOf(game.misses < example.smallest.length),
          marks: { left: game.words, found: example.dictionary.words[game.words[0]] },
        };
      },
    },
  ],
});
