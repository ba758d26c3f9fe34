/** Lists that give one word on each line, and then say something about it: a meaning, or hunspell's flags. */
import { InputError } from '../../input-error.ts';
import { foldCase, isWord } from '../../text/letters.ts';
import type { Line } from '../../text/lines.ts';
import { isUsual } from '../../text/rows.ts';
import { isColumnNames, unquoted } from './table.ts';
import { REASONS, type WordTally } from './tally.ts';

/** A stem, the codes of its affixes, and perhaps fields such as "po:noun". */
const STEM = /^([^\s/,;]+)(?:\/(\S+))?(?:\s+[a-z]{2}:.*)?$/;
/** "bake - to cook", "bake (v.): to cook" or "bake = to cook". */
const DEFINED = /^([^,;:=\t([]{1,100}?)(?: ?[([][^()[\]]{0,40}[)\]])?(?: ?[:=—] ?| (?:--?>?|[–→]) )(\S.*)$/;
/** "BAKE to cook", as in Scrabble's lists, or "bake (v.) to cook". */
const RUN_ON = /^(\p{Lu}{2,}(?=\s+[([]?\p{Ll})|\p{L}+(?= [([]\p{L}{1,9}\.?[)\]] \p{L}))\s+(.*)$/u;

/** Reads a hunspell dictionary. Without its count, "AC/DC" must not pass for a stem, so a stem has small letters. */
export function parseStems(lines: readonly Line[], isCounted: boolean, tally: WordTally): boolean {
  const isFlagged = ({ text }: Line) => text.includes('/') && (isCounted || /\p{Ll}\/[^\p{Ll}]/u.test(text));
  if (!lines.some(isFlagged) || !isUsual(lines, ({ text }) => STEM.test(text.trim()))) return false;
  tally.notes.push('Read the stems of a hunspell dictionary, and not the forms that its flags add.');
  for (const line of lines) {
    const text = line.text.trim();
    const stem = isFlagged(line) || !text.includes('/') ? STEM.exec(text)?.[1] : undefined;
    tally.addTyped(stem ?? text, line.number);
  }
  return true;
}

/** Whether the text lists words, as after "Animals:", and does not explain one. */
const isListing = (text: string) =>
  /[,;]/.test(text) && text.split(/[,;]/).every((cell) => !/\S\s+\S/.test(cell));

function definitionIn({ text }: Line): { word: string; meaning: string } | undefined {
  const [, word, meaning] = DEFINED.exec(text.trim()) ?? RUN_ON.exec(text.trim()) ?? [];
  return word === undefined ? undefined : { word: unquoted(word.trim()), meaning };
}

/** Reads words with their meanings, and says whether the lines were such. */
export function parseDefinitions(lines: readonly Line[], tally: WordTally): boolean {
  const isDefined = (line: Line) => isWord(foldCase(definitionIn(line)?.word ?? ''));
  if (lines.length < 2 || !isUsual(lines, isDefined)) return false;
  const entries = lines.flatMap((line) => definitionIn(line) ?? []);
  const lengthsOf = (words: string[]) => new Set(words.map(({ length }) => length)).size;
  const said = entries.flatMap(({ meaning }) => meaning.split(/[\s,;]+/));
  // "Animals: cat dog" above "Things: hat pen" lists words under labels.
  const areLabels =
    said.length > entries.length && lengthsOf(said) === 1 && said.every((word) => isWord(word));
  if (areLabels && lines.every(({ text }) => text.includes(':'))) return false;
  const start = lines.findIndex((line) => definitionIn(line));
  if (entries.every(({ meaning }) => isListing(meaning))) {
    throw new InputError(
      `Line ${lines[start].number} may explain its first word or list the others. Keep only the words that you want.`,
    );
  }
  lines.forEach((line, i) => {
    const entry = definitionIn(line);
    if (
      i < start ? /\s/.test(line.text) : i === start && entry && isColumnNames([entry.word, entry.meaning])
    ) {
      return tally.leaveOut(REASONS.heading, line.text);
    }
    tally.addTyped(entry?.word ?? unquoted(line.text.trim()), line.number);
    if (entry) tally.leaveOut(REASONS.remark, entry.meaning);
  });
  return true;
}
