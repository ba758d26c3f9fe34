/** What to say beside the mirror. It reads the same `mirrorOf` as the picture does. */
import { undominated, type Graph } from '../../../graph/graph.ts';
import { isMiss } from '../../../hangman/families.ts';
import { gameTrace, winner, type Game } from '../../../hangman/game.ts';
import { inLabelOrder } from '../../../label-order.ts';
import { counted } from '../../../prose.ts';
import { agreeing, letters, say, words, type Sentence } from '../../sentence.ts';
import { mirrorFails, mirrorOf } from '../mirror.ts';

export interface TurnCaption {
  readonly heading: Sentence;
  readonly text: Sentence;
  /** The turn was a hit that left several words. */
  readonly isFault?: boolean;
}

const vertices = ({ labels }: Graph, list: readonly number[]) => letters(...inLabelOrder(labels, list));

/** What the last turn did, on the graph and in the dictionary. The setter wins at `d` misses. */
export function lastTurnCaption(graph: Graph, game: Game, d: number): TurnCaption {
  const won = winner(game, d);
  if (won) return won === 'setter' ? setterWon(graph, game) : guesserWon(graph, game);
  const before = gameTrace(game.dictionary, game.turns)[game.turns.length - 1];
  return (isMiss(game.turns[before.turns.length]) ? afterMiss : afterHit)(graph, game, before);
}

function setterWon(graph: Graph, game: Game): TurnCaption {
  const { set, hit, open } = mirrorOf(graph, game);
  const reason =
    hit === undefined
      ? say`${letters(...set)} ${agreeing(set, 'leaves', 'leave')} ${vertices(graph, open)} undominated`
      : say`that word holds none of the missed letters`;
  return {
    heading: say`The setter wins on miss ${game.misses}`,
    text: say`It says that the word was ${words(game.words[0])}. It never lied, because ${reason}.`,
  };
}

function guesserWon(graph: Graph, game: Game): TurnCaption {
  const firstHit = game.turns.findIndex((turn) => !isMiss(turn));
  const opening = game.turns.slice(0, firstHit + 1).map(({ guess }) => guess);
  const remark =
    opening.length === 1
      ? say` The first guess, ${letters(...opening)}, dominates the graph.`
      : say` The guesses up to the first hit, ${letters(...opening)}, dominate the graph.`;
  return {
    heading: say`The guesser wins, with ${counted(game.misses, 'miss', 'misses')}`,
    text: say`The word is ${words(...game.words)}.${undominated(graph, opening).length === 0 ? remark : ''}`,
  };
}

function afterMiss(graph: Graph, game: Game, before: Game): TurnCaption {
  const { set, hit, open } = mirrorOf(graph, game);
  const guess = letters(set[set.length - 1]);
  const struck = before.words.filter((w) => !game.words.includes(w));
  if (hit === undefined) {
    return {
      heading: say`Miss: ${guess} joins the set`,
      text:
        struck.length > 0
          ? say`It newly dominates ${vertices(graph, struck)}, and strikes out ${agreeing(struck, 'that word', 'their words')}. That leaves ${counted(game.words.length, 'word')} and ${counted(open.length, 'undominated vertex', 'undominated vertices')}.`
          : say`It dominates nothing new and strikes out no word, so this guess was wasted.`,
    };
  }
  return {
    heading: say`Miss: no ${guess}`,
    text:
      struck.length > 0
        ? say`The hit had not named the word, so the setter could still drop ${words(...struck)}. Now ${guess} joins the set, although ${letters(hit)} had already dominated ${agreeing(struck, 'that word’s vertex', 'those words’ vertices')}.`
        : say`No remaining word holds this letter, so the guess was wasted.`,
  };
}

function afterHit(graph: Graph, game: Game, before: Game): TurnCaption {
  const { guess, positions } = game.turns[before.turns.length];
  const [position] = positions;
  const spelled = game.dictionary.words;
  if (mirrorFails(game)) {
    return {
      heading: say`Hit, but the mirror fails`,
      text: say`${words(...game.words)} share ${letters(guess)} at position ${position + 1}.`,
      isFault: true,
    };
  }
  const { hit, open } = mirrorOf(graph, game);
  if (hit !== guess) {
    return {
      heading: say`Hit on ${letters(guess)}`,
      text: say`The word is ${words(...game.words)}. Only misses count, so the guesser can safely spell it out.`,
    };
  }
  const wasForced = open.length === 0;
  const why = wasForced
    ? 'It dominates all that is left, so the setter has no word without it.'
    : 'The setter could have said “miss”.';
  // On an improper encoding, words that are struck out may have it there too.
  const isAlone = spelled.filter((word) => word[position] === guess).length === 1;
  return {
    heading: say`${wasForced ? 'A forced hit' : 'Hit'} on ${letters(guess)}`,
    text: say`${why} Only ${isAlone ? 'one word' : 'one of the words that were left'} has it in that position: ${words(...game.words)}.`,
  };
}

/** The whole of a game on a proper encoding, in which the setter said “miss” for as long as it could. */
export function openingCaption(graph: Graph, game: Game): Sentence {
  const { set, hit, open } = mirrorOf(graph, game);
  if (hit !== undefined)
    return say`The guess ${letters(hit)} completes a dominating set, so it has to hit. That names the word ${words(...game.words)}, after ${counted(set.length, 'miss', 'misses')}.`;
  if (set.length === 0) return say`All ${open.length} words fit, and no vertex is dominated.`;
  return say`The ${agreeing(set, 'miss', 'misses')} on ${letters(...set)} ${agreeing(set, 'leaves', 'leave')} ${vertices(graph, open)} undominated. Only ${agreeing(open, 'its word is', 'their words are')} not struck out.`;
}
