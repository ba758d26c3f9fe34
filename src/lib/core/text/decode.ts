import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../input-error.ts';
import { MAX_FILE_BYTES } from '../limits.ts';
import { counted } from '../prose.ts';
import { lineAt } from './lines.ts';

export function requireReadableSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES)
    throw new InputError(`The file is larger than the limit of ${MAX_FILE_BYTES / 1e6} MB.`);
}

/** Refuses a text of more than `most` characters. `subject` begins the message, as in "The transcript". */
export function requireShortText(text: string, most: number, subject = 'The text'): void {
  if (text.length > most)
    throw new InputError(`${subject} is longer than the limit of ${counted(most, 'character')}.`);
}

/** Reads UTF-8, or UTF-16 with the byte-order mark that Notepad and Excel write. */
export function decodeText(bytes: Uint8Array | ArrayBuffer): string {
  const text = legacyHookDecode(new Uint8Array(bytes));
  const fault = text.search(/[\0\uFFFD]/);
  if (fault < 0) return text;
  throw new InputError(
    `The file is not UTF-8 text: line ${lineAt(text, fault)} has a character that cannot be read. Save it as plain text in UTF-8.`,
  );
}
