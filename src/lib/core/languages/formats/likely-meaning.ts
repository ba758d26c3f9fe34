/**
 * Recognises informal notation, such as (0 U 1)* for a union. Such text is also valid as it stands, so the likely
 * meaning is only offered, never applied.
 */
import { MAX_LANGUAGE_CHARACTERS } from '../../limits.ts';
import { linesOf } from '../../text/lines.ts';
import { ARROW } from './language-text.ts';

export interface LikelyMeaning {
  /** Notes on how the doubtful parts were read, unless the reader already gives them. */
  readonly notes: readonly string[];
  /** The whole text, respelled. */
  readonly text: string;
  /** The first line of it that differs. */
  readonly firstChange: string;
}

interface Respelling {
  readonly form: RegExp;
  readonly meant: (found: string) => string;
  readonly note?: (found: string) => string;
}

/** Stands in for a character that must be left alone. It counts as a letter. */
const HIDDEN = 'ꙮ';
const COMMENT = /^\s*(?:#|(?:alphabet|sigma|Σ|start)\s*[:=]).*|\/\/.*|\s#\s.*/iu;
const LITERAL = {
  expression: /`[^`]*`|\\.|\[[^[\]]*\]/u,
  grammar: /`[^`]*`|\\.|"[^"]*"|'[^'\s]*'|<[^<>]*>/u,
};

const readAs = (found: string) => `“${found}” is read as ${[...found].length > 1 ? 'letters' : 'a symbol'}.`;
const or = (form: RegExp): Respelling => ({
  form,
  meant: () => '|',
  note: (found) => `${readAs(found)} For “or”, write “|”.`,
});
const empty = (names: string): Respelling => ({
  form: new RegExp(`(?<=(?:^|[|(]|\\s\\+)\\s{0,9})(?:${names})(?=\\s{0,9}(?:$|[|)])|\\s\\+)`, 'gu'),
  meant: () => 'ε',
  note: (found) => `${readAs(found)} For the empty word, write ε.`,
});

/**
 * The informal spellings of the empty word. `all` holds every expression or right side of the text. If d or f occurs
 * too, e is just a letter.
 */
const emptyWords = (all: string): Respelling[] => [
  empty('[€∈єЄ]|empty|null|nil'),
  ...(/[dfDF]/.test(all) || /\p{Ll}e|e\p{Ll}/u.test(all) ? [] : [empty('e')]),
];

function forExpression(all: string): Respelling[] {
  const isTextbook = !/[|∣∪{?.ꙮ]|\+\s*($|[)*+])/mu.test(all);
  return [
    or(/(?<=\S\s{1,9})(?:U|u|or|OR|∨)(?=\s{1,9}\S)/gu),
    ...(/[A-TV-Z]/.test(all) ? [] : [or(/(?<=[^\s(|])U(?=[^\s)|*+?])/gu)]),
    ...(/[|∣∪]|^\s*\//m.test(all) ? [] : [or(/(?<=\([^()]{1,20})\/(?=[^()]{1,20}\))|(?<=\s)\/(?=\s)/gu)]),
    ...(isTextbook ? [{ form: /(?<=\S)\+(?=\S)/gu, meant: () => '|' }] : []),
    {
      form: /(?<=^|[\s(|*])\{[^{},]{1,9}(?:,[^{},]{1,9})+\}/gu,
      meant: (set) =>
        `(${set
          .slice(1, -1)
          .split(/\s*,\s*/)
          .join('|')})`,
    },
    { form: /(?<!\p{L})(?:eps|epsilon|lambda)(?!\p{L})/gu, meant: () => 'ε' },
    ...emptyWords(all),
  ];
}

function forGrammar(all: string, names: readonly string[]): Respelling[] {
  // Beside other arithmetic, a slash is a division.
  const isArithmetic = /[+*×]/.test(all) || (/[|∣]/.test(all) && /\p{Lu}\s?\/\s?\p{Lu}/u.test(all));
  const apart = new Set(all.match(/[\p{L}\p{N}_]+/gu));
  const glued = [...new Set(names)].filter((name) => /^\p{Ll}$/u.test(name) && !apart.has(name));
  return [
    ...(isArithmetic ? [] : [or(/(?<=[^\s|]\s{0,9})\/(?=\s{0,9}[^\s|])/gu)]),
    ...(/[|∣]/.test(all) ? [] : [or(/(?<=\S\s{1,9})(?:or|OR|∪)(?=\s{1,9}\S)/gu)]),
    ...(names.includes('e') ? [] : emptyWords(all)),
    {
      form: new RegExp(
        `(?<![\\p{L}\\p{N}])(?!eps|lambda)(?=[\\p{L}\\p{N}]*[${glued.join('')}])[\\p{L}\\p{N}]{2,4}(?![\\p{L}\\p{N}])`,
        'gu',
      ),
      meant: (word) => [...word].join(' '),
      note: (word) =>
        `In “${word}”, ${[...word].find((letter) => glued.includes(letter))} is read as a symbol and not as its rule. Put spaces round it, or name the rule with a capital.`,
    },
  ];
}

export function likelyMeaning(notation: 'expression' | 'grammar', text: string): LikelyMeaning | undefined {
  if (text.length > MAX_LANGUAGE_CHARACTERS) return undefined;
  const literal = new RegExp(LITERAL[notation], 'gu');
  const masked = (body: string) => body.replace(literal, ({ length }) => HIDDEN.repeat(length));
  const lines = linesOf(text).map(({ text: line }) => {
    const code = line.slice(0, COMMENT.exec(masked(line))?.index);
    const arrow = notation === 'grammar' ? (ARROW.exec(code) ?? /[=:]/.exec(code)) : null;
    const from = arrow ? arrow.index + arrow[0].length : 0;
    const name = code.slice(0, arrow?.index ?? 0).trim();
    return { line, name, head: code.slice(0, from), body: code.slice(from), tail: line.slice(code.length) };
  });
  const all = lines.map(({ body }) => masked(body)).join('\n');
  const respellings =
    notation === 'grammar'
      ? forGrammar(
          all,
          lines.map(({ name }) => name),
        )
      : forExpression(all);

  const notes = new Map<Respelling, string>();
  function respell(body: string, respelling: Respelling): string {
    let [result, end] = ['', 0];
    for (const { 0: found, index } of masked(body).matchAll(respelling.form)) {
      if (found.includes(HIDDEN)) continue;
      result += body.slice(end, index) + respelling.meant(found);
      end = index + found.length;
      if (respelling.note && !notes.has(respelling)) notes.set(respelling, respelling.note(found));
    }
    return result + body.slice(end);
  }
  const respelled = lines.map(({ head, body, tail }) => head + respellings.reduce(respell, body) + tail);
  const firstChange = respelled.find((line, i) => line !== lines[i].line)?.trim();
  return firstChange === undefined
    ? undefined
    : { notes: [...new Set(notes.values())], text: respelled.join('\n'), firstChange };
}
