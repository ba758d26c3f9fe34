/** Cuts a grammar's text into rules, leaving their right sides as text. */
import { InputError } from '../../input-error.ts';
import { MAX_LANGUAGE_CHARACTERS } from '../../limits.ts';
import { requireShortText } from '../../text/decode.ts';
import { excerpt, faultAt, type Line } from '../../text/lines.ts';
import { ARROW, languageLines, NAMED_SYMBOL } from './language-text.ts';

export interface GrammarRule {
  readonly name: string;
  /** Its right side, which may run over several lines. */
  readonly body: Line[];
}

/** A quote straight after a letter is a prime, as in E'. */
export const QUOTED = /(?<!\\)"(?:\\.|[^"\\])*"|“[^“”]*”|‘[^‘’]*’|(?<![\p{L}\p{N}'\\])'(?:\\.|[^'\\])*'/u;
export const BRACKETED_NAME = /[<⟨]\p{L}[\p{L}\p{N}\p{M} _'′-]{0,99}[>⟩]/u;

const NAME = `(?:${BRACKETED_NAME.source}|\\p{L}(?:[\\p{L}\\p{N}\\p{M}_]|-(?=\\p{L})){0,99}['′’]{0,9})`;
const LITERAL = new RegExp(`${QUOTED.source}|${NAMED_SYMBOL.source}`, 'gu');
const BEFORE_NEXT_RULE = new RegExp(`[;,](?=\\s*${NAME}\\s*(?:${ARROW.source}))`, 'gu');
const BLOCK_COMMENT = /(?<!\S)(?:\/\*\s[^]*?(\*\/|$)|\(\*\s[^]*?(\*\)|$))/g;
/** Textbooks use # as a symbol too, so it starts a comment only when set apart or followed by a word. */
const COMMENT = /(?<!\S)\/\/|(?<=\s\s|\t)#\s*[^\s|]|(?<=\s)#[^|#]*\p{Ll}{3}/u;

/** Hides quoted text, while keeping every other character at its index. */
const masked = (text: string) => text.replace(LITERAL, ({ length }) => '"'.repeat(length));

export const plainName = (name: string): string => name.replace(/^[<⟨]|[>⟩]$/g, '').replace(/[′’]/g, "'");

function statements(text: string): Line[] {
  requireShortText(text, MAX_LANGUAGE_CHARACTERS);
  const uncommented = text.replace(BLOCK_COMMENT, (comment, slash, bracket) =>
    slash || bracket ? comment.replace(/[^\r\n]/g, '') : comment,
  );
  return languageLines(uncommented).flatMap(({ number, text }) => {
    const code = text.slice(0, COMMENT.exec(masked(text))?.index).trim();
    const cuts = Array.from(masked(code).matchAll(BEFORE_NEXT_RULE), ({ index }) => index);
    return [-1, ...cuts].map((cut, i) => ({ number, text: code.slice(cut + 1, cuts[i]).trim() }));
  });
}

function nameBefore(left: string, line: number): string {
  const name = left.replace(/^\(?\d+[.):]\s*/, '').trim();
  if (name === '') throw faultAt(line, 'The rule has no name before its arrow.');
  if (new RegExp(`^${NAME}$`, 'u').test(name) && !/^\p{Ll}{1,2}\p{Lu}$/u.test(name)) return plainName(name);
  throw faultAt(line, `A context-free rule has one nonterminal before its arrow, not “${excerpt(name)}”.`);
}

/** If every rule ends in a semicolon, removes it. A full stop is treated likewise if the grammar quotes its symbols. */
function dropTerminators(rules: readonly GrammarRule[]): void {
  const hasQuotes = rules.some(({ body }) => body.some(({ text }) => QUOTED.test(text)));
  const terminator = hasQuotes ? /[;.]$/ : /;$/;
  const closed = rules.filter(({ body }, i) => body.at(-1)?.number !== rules[i + 1]?.body[0].number);
  if (!closed.every(({ body }) => terminator.test(body[body.length - 1].text))) return;
  for (const { body } of closed) {
    const last = body[body.length - 1];
    body[body.length - 1] = { ...last, text: last.text.slice(0, -1) };
  }
}

export function readRules(text: string): { rules: GrammarRule[]; start?: Line } {
  const lines = statements(text);
  // = and : are arrows only in a text that has no better one.
  const arrow = lines.some(({ text }) => ARROW.test(masked(text))) ? ARROW : /[=:]/;
  const rules: GrammarRule[] = [];
  let start: Line | undefined;
  for (const { number, text } of lines) {
    const declared = arrow === ARROW && /^start(?: symbol| variable)?\s*[:=]\s*([^\s=>]\S*)$/i.exec(text);
    const continues = /^[|∣]/.test(text);
    const found = continues ? null : arrow.exec(masked(text));
    const previous = rules.at(-1);
    if (declared) start = { number, text: plainName(declared[1]) };
    else if (found) {
      const name =
        found.index === 0 && previous ? previous.name : nameBefore(text.slice(0, found.index), number);
      rules.push({ name, body: [{ number, text: text.slice(found.index + found[0].length).trim() }] });
    } else if (
      previous &&
      (continues || text === ';' || /(^|[|∣,])$/.test(previous.body[previous.body.length - 1].text))
    ) {
      previous.body.push({ number, text });
    } else {
      throw faultAt(
        number,
        `“${excerpt(text)}” has no arrow. Write a rule as S -> aSb | ε, and start a comment with #.`,
      );
    }
  }
  if (rules.length === 0) throw new InputError('The grammar has no rules. Try S -> aSb | ε.');
  dropTerminators(rules);
  return { rules, start };
}
