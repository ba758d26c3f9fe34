/** Cuts a grammar's text into rules, leaving their right sides as text. */
import { InputError } from '../../input-error.ts';
import { excerpt, faultAt, type Line } from '../../text/lines.ts';
import { languageLines, narrowed, unmarked, unwrapped } from './language-lines.ts';
import { ARROW, NAMED_SYMBOL } from './language-text.ts';

export interface GrammarRule {
  readonly name: string;
  /** Its right side, which may run over several lines. */
  readonly body: Line[];
}

/** A quote straight after a letter is a prime, as in E'. */
export const QUOTED = /(?<!\\)"(?:\\.|[^"\\])*"|‘[^‘’]*’|(?<![\p{L}\p{N}'\\])'(?:\\.|[^'\\])*'/u;
export const BRACKETED_NAME = /[<⟨]\p{L}[\p{L}\p{N}\p{M} _'′-]{0,99}[>⟩]/u;

const NAME = `(?:${BRACKETED_NAME.source}|\\p{L}(?:[\\p{L}\\p{N}\\p{M}_]|-(?=\\p{L})){0,99}['′’]{0,9})`;
const LITERAL = new RegExp(`${QUOTED.source}|${NAMED_SYMBOL.source}`, 'gu');
const BEFORE_NEXT_RULE = new RegExp(`[;,](?=\\s*${NAME}\\s*(?:${ARROW.source}))`, 'gu');
/** Textbooks use # as a symbol too, so it starts a comment only when set apart or followed by a word. */
const COMMENT = /(?<!\S)\/\/|(?<=\s\s|\t)#\s*[^\s|]|(?<=\s)#[^|#]*\p{Ll}{3}/u;

/** Hides quoted text, while keeping every other character at its index. */
const masked = (text: string) => text.replace(LITERAL, ({ length }) => '"'.repeat(length));

export const plainName = (name: string): string => name.replace(/^[<⟨]|[>⟩]$/g, '').replace(/[′’]/g, "'");

function statements(text: string): Line[] {
  return languageLines(text, 'Give only the rules, such as S -> aSb | ε.').flatMap((written) => {
    // A line without an arrow continues a rule, and may well begin with - or 1).
    const line = ARROW.test(written.text) || /[=:]/.test(written.text) ? unmarked(written) : written;
    const uncommented = narrowed(line, line.text.slice(0, COMMENT.exec(masked(line.text))?.index));
    const whole = unwrapped(uncommented);
    const { number, text: code } =
      ARROW.test(whole.text) && whole.text.search(ARROW) > 0 ? whole : uncommented;
    const cuts = Array.from(masked(code).matchAll(BEFORE_NEXT_RULE), ({ index }) => index);
    return [-1, ...cuts].map((cut, i) => ({ number, text: code.slice(cut + 1, cuts[i]).trim() }));
  });
}

function nameBefore(left: string, line: number): string {
  const name = left.replace(/^(?:\(\d+\)|\d+:)/, '').trim();
  if (name === '') throw faultAt(line, 'The rule has no name before its arrow.');
  if (new RegExp(`^${NAME}$`, 'u').test(name) && !/^\p{Ll}{1,2}\p{Lu}$/u.test(name)) return plainName(name);
  throw faultAt(line, `A context-free rule has one nonterminal before its arrow, not “${excerpt(name)}”.`);
}

/** If every rule ends in a semicolon, removes it. A full stop is treated likewise if the grammar quotes its symbols. */
function dropTerminators(rules: readonly GrammarRule[]): void {
  const hasQuotes = rules.some(({ body }) => body.some(({ text }) => QUOTED.test(text)));
  const terminator = hasQuotes ? /[;.]$/ : /;$/;
  const closed = rules.filter(({ body }, i) => body.at(-1)?.number !== rules[i + 1]?.body[0].number);
  const ends = closed.map(({ body }) => body[body.length - 1]);
  if (!ends.every(({ text }) => terminator.test(text))) {
    const separates = ends.slice(0, -1).every(({ text }) => text.endsWith(';'));
    const doubtful = ends.find(
      ({ text }) => /[^\s|][,.]$/.test(text) || (separates && /[^\s|];$/.test(text)),
    );
    if (!doubtful) return;
    const sign = doubtful.text.slice(-1);
    throw faultAt(
      doubtful.number,
      `The last “${sign}” may be punctuation. Remove it or, for the symbol, put a space before it.`,
    );
  }
  for (const { body } of closed) {
    const last = body[body.length - 1];
    body[body.length - 1] = { ...last, text: last.text.slice(0, -1) };
  }
}

export function readRules(text: string): { rules: GrammarRule[]; start?: Line } {
  const lines = statements(text);
  // = and : are arrows only in a text that has no better one.
  const hasArrows = lines.some(({ text }) => ARROW.test(masked(text)));
  const arrow = hasArrows ? ARROW : /[=:]/;
  let first: string | undefined;
  const rules: GrammarRule[] = [];
  let start: Line | undefined;
  for (const { number, text } of lines) {
    const declared = hasArrows && /^start(?: symbol| variable)?\s*[:=]\s*([^\s=>]\S*)$/i.exec(text);
    const continues = /^[|∣]/.test(text);
    const found = continues ? null : arrow.exec(masked(text));
    const previous = rules.at(-1);
    if (declared) start = { number, text: plainName(declared[1]) };
    else if (found) {
      if (!hasArrows && found[0] !== (first ??= found[0]))
        throw faultAt(
          number,
          `An earlier line has ${first} and this one has ${found[0]}. Write every rule alike, and put # before a title.`,
        );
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
