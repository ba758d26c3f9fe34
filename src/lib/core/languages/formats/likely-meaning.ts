/**
 * Recognises informal notation, such as (0 U 1)* for a union. Such text could also be meant as it stands, so the
 * likely meaning is only offered, never applied.
 */
import { InputError } from '../../input-error.ts';
import { faultAt, linesOf, type Line } from '../../text/lines.ts';
import { readExpressionText } from './expression-markup.ts';
import { readRules } from './grammar-rules.ts';
import { ARROW } from './language-text.ts';

export interface LikelyMeaning {
  /** Why the text cannot be read as it stands. There is none where the manual says how it is read. */
  readonly refusal?: InputError;
  /** The whole text, respelled. */
  readonly text: string;
  /** The first line of it that differs. */
  readonly firstChange?: string;
}

interface Respelling {
  readonly form: RegExp;
  readonly meant: (found: string) => string;
  readonly doubt?: (found: string) => string;
}

/** Stands in for a character that must be left alone. It counts as a letter. */
const HIDDEN = 'ꙮ';
const LITERAL = {
  expression: /`[^`]*`|\\(?:epsilon|lambda|.)|\[[^[\]]*\]/gu,
  grammar: /`[^`]*`|\\.|"[^"]*"|'[^'\s]*'|<[^<>]*>/gu,
};
const AFTER_NAME = new RegExp(`${ARROW.source}|[=:]`, 'u');

const mayMean = (form: RegExp, meaning: string, sign: string): Respelling => ({
  form,
  meant: () => sign,
  doubt: (found) =>
    `“${found}” may mean ${meaning}. If it does, write ${sign}. If not, write \`${found[0]}\`${found.slice(1)}.`,
});
const or = (form: RegExp) => mayMean(form, '“or”', '|');
const alone = (names: string) =>
  new RegExp(`(?<=(?:^|[|(+∪])\\s{0,9})(?:${names})(?=\\s{0,9}(?:$|[|)+∪]))`, 'gu');
const empty = (form: RegExp) => mayMean(form, 'the empty word', 'ε');

/**
 * The informal spellings of the empty word. `all` holds the expression or every right side, without the names of
 * rules. Among other words "null" is just a word, and among other letters e is just a letter.
 */
function emptyWords(all: string, spellings: readonly string[]): Respelling[] {
  const rest = all.replace(/\b(?:e|or|eps|epsilon|lambda|empty(?: string| word)?|null|nil)\b/g, '');
  const hasWords = rest.match(/\p{Ll}{3,}/gu)?.some((word) => /[^abcxyz]/.test(word));
  const doubtful = spellings.filter((word) => (word === 'e' ? !/[d-w]/.test(rest) : !hasWords));
  return [empty(alone(['[€∈∊єЄ∧⋀˄]', ...doubtful].join('|')))];
}

function forExpression(all: string): Respelling[] {
  const isTextbook = !/[|∣∪{?.ꙮ]|\+\s*($|[)*+])/mu.test(all);
  return [
    or(/(?<=[^\s|]\s{1,9})(?:U|u|or|OR|∨)(?=\s{1,9}[^\s|])/gu),
    ...(/[A-TV-Z]/.test(all) ? [] : [or(/(?<=[^\s(|])U(?=[^\s)|*+?])/gu)]),
    ...(/[|∣∪]/.test(all) ? [] : [or(/(?<=\([^()]{1,20})[/,](?=[^()]{1,20}\))|(?<=\s)\/(?=\s)/gu)]),
    ...(isTextbook ? [{ form: /(?<=\S)\+(?=\S)/gu, meant: () => '|' }] : []),
    {
      form: /(?<=^|[\s(|*])\{[^{},]{1,9}(?:,[^{},]{1,9})+\}/gu,
      meant: (set) => `(${set.slice(1, -1).replace(/\s*,\s*/g, '|')})`,
    },
    mayMean(alone('[φΦϕøØ]'), 'the empty set', '∅'),
    // JFLAP writes the empty word as !.
    ...(isTextbook ? [empty(alone('!'))] : []),
    ...emptyWords(all, ['e', 'eps', 'epsilon', 'lambda', 'empty', 'null', 'nil']),
  ];
}

function forGrammar(all: string, names: readonly string[]): Respelling[] {
  // Beside other arithmetic, a slash is a division.
  const isArithmetic = /[+*×]/.test(all) || (/[|∣]/.test(all) && /\p{Lu}\s?\/\s?\p{Lu}/u.test(all));
  const hasChoices = /[|∣ꙮ]/.test(all) || new Set(names).size < names.length;
  const apart = new Set(all.match(/[\p{L}\p{N}_]+/gu));
  const glued = [...new Set(names)].filter((name) => /^\p{Ll}$/u.test(name) && !apart.has(name));
  const loneSigns = all.split(/[|∣\n]/).filter((choice) => /^[^\p{L}\p{N}]$/u.test(choice.trim()));
  const isName = new Set(names);
  return [
    ...(isArithmetic ? [] : [or(/(?<=[^\s|]\s{0,9})\/(?=\s{0,9}[^\s|])/gu)]),
    ...(/[|∣]/.test(all) ? [] : [or(/(?<=\S\s{1,9})(?:or|OR|∪)(?=\s{1,9}\S)/gu)]),
    ...(hasChoices ? [] : [or(/(?<=\S),(?=\s\S)/gu)]),
    // Programs for courses use whichever sign is on the keyboard.
    ...(loneSigns.length > 1 ? [] : [empty(/(?<=\|\s{0,9})[#$@&_~!□φϕ]$|^[#$@&_~!□φϕ](?=\s{0,9}\|)/gu)]),
    ...(/[({](?![)}])/.test(all) ? [] : [empty(/(?<=\|\s{0,9})(?:\(\)|\{\})$/gu)]),
    ...emptyWords(
      all.replace(/\p{L}+/gu, (word) =>
        isName.has(word) ? '' : [...word].filter((letter) => !glued.includes(letter)).join(''),
      ),
      ['e', 'empty(?: string| word)?', 'null', 'nil'].filter((word) => !isName.has(word)),
    ),
    {
      form: new RegExp(
        `(?<![\\p{L}\\p{N}])(?!eps|lambda)(?=[\\p{L}\\p{N}]{0,3}[${glued.join('')}])[\\p{L}\\p{N}]{2,4}(?![\\p{L}\\p{N}])`,
        'gu',
      ),
      meant: (word) => (isName.has(word) ? word : [...word].join(' ')),
      doubt: (word) =>
        `In “${word}”, ${[...word].find((letter) => glued.includes(letter))} may be a symbol or a rule. Put spaces round the rule, or name it with a capital.`,
    },
  ];
}

/** The expression's lines or the rules' right sides. A text that cannot be cut into them has none. */
function partsOf(
  notation: 'expression' | 'grammar',
  text: string,
): { bodies: readonly Line[]; names: string[] } {
  try {
    if (notation === 'expression') return { bodies: readExpressionText(text).lines, names: [] };
    const { rules } = readRules(text);
    return { bodies: rules.flatMap(({ body }) => body), names: rules.map(({ name }) => name) };
  } catch (error) {
    if (error instanceof InputError) return { bodies: [], names: [] };
    throw error;
  }
}

export function likelyMeaning(notation: 'expression' | 'grammar', text: string): LikelyMeaning | undefined {
  const masked = (body: string) =>
    body.replace(/\\(?:mid|cup)/g, '  | ').replace(LITERAL[notation], ({ length }) => HIDDEN.repeat(length));
  const { bodies, names } = partsOf(notation, text);
  const all = bodies.map(({ text }) => masked(text)).join('\n');
  const respellings = notation === 'grammar' ? forGrammar(all, names) : forExpression(all);

  let refusal: InputError | undefined;
  function respell(body: string, { form, meant, doubt }: Respelling, line: number): string {
    let [result, end] = ['', 0];
    for (const { 0: found, index } of masked(body).matchAll(form)) {
      if (found.includes(HIDDEN) || meant(found) === found) continue;
      result += body.slice(end, index) + meant(found);
      end = index + found.length;
      if (doubt) refusal ??= faultAt(line, doubt(found));
    }
    return result + body.slice(end);
  }
  const lines = linesOf(text).map(({ text }) => ({ done: '', rest: text }));
  let changed: (typeof lines)[number] | undefined;
  for (const { number, text: body } of bodies) {
    const respelled = respellings.reduce((text, respelling) => respell(text, respelling, number), body);
    const line = lines.at(number - 1);
    const at = line?.rest.indexOf(body, notation === 'grammar' ? line.rest.search(AFTER_NAME) : 0) ?? -1;
    if (!line || at < 0) continue;
    line.done += line.rest.slice(0, at) + respelled;
    line.rest = line.rest.slice(at + body.length);
    if (respelled !== body) changed ??= line;
  }
  if (!changed && !refusal) return undefined;
  return {
    refusal,
    text: lines.map(({ done, rest }) => done + rest).join('\n'),
    firstChange: changed && (changed.done + changed.rest).trim(),
  };
}
