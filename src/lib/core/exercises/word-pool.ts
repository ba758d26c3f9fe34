/** The words that exercises draw on. The site's English list may change, and this one must not. */
import { dictionaryOf, type Dictionary } from '../words/dictionary.ts';
import { shuffled, type Random } from '../random.ts';

const RHYMES = `
  bake cake lake make rake take wake
  ball call fall hall tall wall
  band hand land sand wand
  bare care dare hare mare rare
  bear dear fear gear near pear year
  beat heat meat neat seat
  bent dent rent sent tent went
  best nest rest test vest west
  bill fill hill mill pill will
  bold cold fold gold hold sold told
  book cook hook look took
  bump dump jump lump pump
  dine fine line mine pine vine wine
  dock lock rock sock
  duck luck muck tuck
  dust gust just must rust
  king ring sing wing
  link pink rink sink wink
  mail nail pail rail sail tail
  more sore tore wore`
  .trim()
  .split('\n')
  .map((line) => line.trim().split(' '));

export const POOL = RHYMES.flat();

/**
 * Picks a few words from each of several rhymes, and sorts them. Words that rhyme are what forces a guesser to miss.
 */
export function drawWords(counts: readonly number[], random: Random): Dictionary {
  const rhymes = shuffled(RHYMES, random);
  return dictionaryOf(counts.flatMap((count, i) => shuffled(rhymes[i], random).slice(0, count)).sort());
}
