/** Parses JSON, with error messages and line numbers that are the same in every browser. */
import { printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from '../input-error.ts';
import { excerpt, lineAt } from './lines.ts';

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'a comma is missing',
  ColonExpected: 'a colon is missing',
  UnexpectedEndOfString: 'a quotation mark is not closed',
  InvalidEscapeCharacter: 'a backslash must be written twice',
};

export type JsonPath = readonly (string | number)[];

/** The line on which the value at `path` begins, or else the nearest value around it. It takes a pass over the text. */
export function lineOfValue(text: string, path: JsonPath): number {
  let [offset, found, depth] = [text.search(/\S|$/), 0, 0];
  const meet = (at: number, pathHere: () => JsonPath) => {
    const isNext = depth === found + 1 && depth <= path.length;
    if (isNext && pathHere().every((key, i) => key === path[i])) [offset, found] = [at, depth];
  };
  const open = (at: number, _length: number, _line: number, _column: number, here: () => JsonPath) => {
    meet(at, here);
    depth++;
  };
  const close = () => void depth--;
  try {
    visit(text, {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onLiteralValue: (_value, at, _length, _line, _column, here) => meet(at, here),
    });
  } catch {
    // If the brackets nest too deeply to follow, use the nearest value found so far.
  }
  return lineAt(text, offset);
}

/**
 * Parses JSON. `subject` begins any error message, as in "The graph". Only invalid text takes the slower second pass
 * that finds the fault.
 */
export function parseJson(text: string, subject: string): unknown {
  const json = text.trim();
  try {
    return JSON.parse(json);
  } catch {
    let fault: string | undefined;
    const onError = (code: number, offset: number, length: number) => {
      if (fault) return;
      const found = excerpt(json.slice(offset, offset + length));
      const cause = CAUSES[printParseErrorCode(code)] ?? `“${found}” is not expected here`;
      fault = ` at line ${lineAt(text, text.search(/\S|$/) + offset)}: ${found ? cause : 'it ends too soon'}`;
    };
    try {
      visit(json, { onError }, { disallowComments: true });
    } catch {
      fault ??= ': its brackets are nested too deeply';
    }
    throw new InputError(`${subject} is not valid JSON${fault ?? ''}.`);
  }
}
