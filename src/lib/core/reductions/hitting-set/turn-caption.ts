/** What to say beside the mirror, in the problem's own words. It reads the same `mirrorOf` as the picture does. */
import { isMiss } from '../../hangman/families.ts';
import { gameTrace, winner, type Game } from '../../hangman/game.ts';
import { counted } from '../../prose.ts';
import { agreeing, letters, say, words, type Sentence } from '../sentence.ts';
import { isFiller } from './encoding.ts';
import { mirrorOf } from './mirror.ts';
import { someSets, type SetProblem } from './problem.ts';
import { untouched } from './set-family.ts';

export interface TurnCaption {
  readonly heading: Sentence;
  readonly text: Sentence;
  /** The turn was a hit that left several words. */
  readonly isFault?: boolean;
}

/** What the last turn did, to the instance and in the dictionary. The setter wins at `d` misses. */
export function lastTurnCaption<Instance>(
  problem: SetProblem<Instance>,
  instance: Instance,
  game: Game,
  d: number,
): TurnCaption {
  const { wording } = problem;
  const { element, set, sets, touch, touches, touched, all, joins = 'is chosen' } = wording;
  const family = problem.setFamilyOf(instance);
  const { open, faulty } = mirrorOf(family, game);
  const before = gameTrace(game.dictionary, game.turns)[game.turns.length - 1];
  const turn = game.turns[before.turns.length];
  const guess = letters(turn.guess);
  const guesses = game.turns.map(({ guess }) => guess);
  const untilHit = guesses.slice(0, game.turns.findIndex((turn) => !isMiss(turn)) + 1);

  function setterWon(): TurnCaption {
    const left = problem.nameSets?.(instance, open) ?? problem.nameSet(instance, game.words[0]);
    const reason =
      untilHit.length === 0
        ? say`${letters(...guesses)} ${agreeing(guesses, 'leaves', 'leave')} ${left} ${wording.untouched}`
        : say`that word holds none of the missed letters`;
    return {
      heading: say`The setter wins on miss ${game.misses}`,
      text: say`It says that the word was ${words(game.words[0])}. It never lied, because ${reason}.`,
    };
  }

  function guesserWon(): TurnCaption {
    const isSolution =
      !untilHit.some((guess) => isFiller(family, guess)) && untouched(family, untilHit).length === 0;
    const remark = say` The ${agreeing(untilHit, 'first guess', 'guesses up to the first hit')}, ${letters(...untilHit)}, ${agreeing(untilHit, touches, touch)} ${all}.`;
    return {
      heading: say`The guesser wins, with ${counted(game.misses, 'miss', 'misses')}`,
      text: say`The word is ${words(...game.words)}.${isSolution ? remark : ''}`,
    };
  }

  function afterMiss(): TurnCaption {
    const struck = before.words.filter((w) => !game.words.includes(w));
    const isElement = !isFiller(family, turn.guess);
    if (untilHit.length === 0 && isElement) {
      const theirs = problem.nameSets ? agreeing(struck, 'that word', 'their words') : words(...struck);
      return {
        heading: say`Miss: ${guess} ${joins}`,
        text:
          struck.length > 0
            ? say`It newly ${touches} ${someSets(problem, instance, struck)}, and strikes out ${theirs}. That leaves ${counted(game.words.length, 'word')} and ${counted(open.length, `${wording.untouched} ${set}`, `${wording.untouched} ${sets}`)}.`
            : say`It ${touches} nothing new and strikes out no word, so this guess was wasted.`,
      };
    }
    if (struck.length > 0 && !isElement) {
      return {
        heading: say`Miss: ${guess} is only a filler`,
        text: say`It strikes out only ${words(...struck)}. Any ${element} in that word would have struck it out too, and perhaps others.`,
      };
    }
    return {
      heading: say`Miss: no ${guess}`,
      text:
        struck.length > 0
          ? say`The hit had not named the word, so the setter could still drop ${words(...struck)}. Now ${guess} ${joins}, although ${letters(...untilHit.slice(-1))} had already ${touched} ${agreeing(struck, `that word’s ${set}`, `those words’ ${sets}`)}.`
          : say`No remaining word holds this letter, so the guess was wasted.`,
    };
  }

  function afterHit(): TurnCaption {
    const [position] = turn.positions;
    const spelled = game.dictionary.words;
    if (faulty) {
      return {
        heading: say`Hit, but the mirror fails`,
        text: say`${words(...game.words)} share ${guess} at position ${position + 1}.`,
        isFault: true,
      };
    }
    if (untilHit.length < guesses.length) {
      return {
        heading: say`Hit on ${guess}`,
        text: say`The word is ${words(...game.words)}. Only misses count, so the guesser can safely spell it out.`,
      };
    }
    const wasForced = before.words.every((w) => spelled[w].includes(turn.guess));
    const why = wasForced
      ? `It ${isFiller(family, turn.guess) ? 'is in' : touches} all that is left, so the setter has no word without it.`
      : 'The setter could have said “miss”.';
    // On an improper encoding, words that are struck out may have it there too.
    const isAlone = spelled.filter((word) => word[position] === turn.guess).length === 1;
    return {
      heading: say`${wasForced ? 'A forced hit' : 'Hit'} on ${guess}`,
      text: say`${why} Only ${isAlone ? 'one word' : 'one of the words that were left'} has it in that position: ${words(...game.words)}.`,
    };
  }

  const won = winner(game, d);
  if (won) return won === 'setter' ? setterWon() : guesserWon();
  return isMiss(turn) ? afterMiss() : afterHit();
}
