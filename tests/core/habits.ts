/** What people put around any typed list. None of it may change what the list holds. */
import fc from 'fast-check';
import { InputError } from '../../src/lib/core/input-error.ts';

export const listHabits = fc.record({
  marker: fc.constantFrom('', '- ', '* ', '• ', '\\item ', 'N. ', 'N) ', '(N) '),
  comment: fc.constantFrom('', ' # as in class', ' // checked', '\t% see page 3'),
  title: fc.constantFrom(
    '',
    '# Lab two',
    '**Lab two**',
    'For the second lab:',
    'Lab two\n=======',
    'Our list for the lab\n',
  ),
  isFenced: fc.boolean(),
  lineEnd: fc.constantFrom('\n', '\r\n'),
});

export function typedWith({ marker, comment, title, isFenced, lineEnd }, lines: string[]): string {
  const body = lines.map((line, i) => marker.replace('N', `${i + 1}`) + line + (i % 2 ? '' : comment));
  return [title, ...(isFenced ? ['```text', ...body, '```'] : body), ''].join('\n').replaceAll('\n', lineEnd);
}

/** What `read` gives, or `same` if it refuses and names a line. */
export function unlessRefused(read, same) {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError && /line \d|no edges|no words/i.test(error.message)) return same;
    throw error;
  }
}
