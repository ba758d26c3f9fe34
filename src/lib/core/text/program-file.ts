/** Files that programs write for each other, whose tags and keys a reader of typed text would take for data. */
import { faultAt, lineAt } from './lines.ts';

const FORMS: readonly (readonly [name: string, isIt: (text: string) => boolean])[] = [
  ['a JFLAP file', (text) => text.startsWith('<') && text.includes('<structure>')],
  ['XML or HTML', (text) => /^<[?!]/.test(text) || (/^<\w/.test(text) && /<\/[\w:]+>$/.test(text))],
  ['JSON', (text) => /^(?:\[\s*)*\{\s*"[^"]*"\s*:|^(?:\[\s*)+"(?:\\.|[^"\\])*"\s*(?:,\s*"|\]$)/.test(text)],
  ['rich text', (text) => text.startsWith('{\\rtf')],
];

/** `cure` is a sentence that says what to give instead. */
export function refuseProgramFile(text: string, cure: string): void {
  const [name] = FORMS.find(([, isIt]) => isIt(text.trim())) ?? [];
  if (name)
    throw faultAt(lineAt(text, text.search(/\S/)), `This is ${name}, which is not read here. ${cure}`);
}
