import { InputError } from '../input-error.ts';
import { MAX_FILE_BYTES } from '../limits.ts';
import { counted } from '../prose.ts';

export function requireReadableSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES)
    throw new InputError(`The file is larger than the limit of ${MAX_FILE_BYTES / 1e6} MB.`);
}

/** Refuses a text of more than `most` characters. `subject` begins the message, as in "The transcript". */
export function requireShortText(text: string, most: number, subject = 'The text'): void {
  if (text.length > most)
    throw new InputError(`${subject} is longer than the limit of ${counted(most, 'character')}.`);
}

export function decodeText(bytes: Uint8Array | ArrayBuffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError('The file is not UTF-8 text. Save it as UTF-8.');
  }
}
