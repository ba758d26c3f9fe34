/** The ways in which people dress up a typed list, for the readers' property tests. */
import fc from 'fast-check';

export const listHabits = fc.record({
  title: fc.constantFrom('', '# Week 3', 'My homework:', '**Week 3**', 'Week 3\n======'),
  bareTitle: fc.constantFrom('', '', '', 'Exercise 3\n', 'Exercise 3'),
  marker: fc.constantFrom('', '', '- ', '* ', '•\t', '\\item ', '1. ', '1) ', '(i) '),
  comment: fc.constantFrom('', ' # a note', ' // a, b', '  % {c}'),
  lineEnd: fc.constantFrom('\n', '\r\n', '\n\n', '\u200B \n'),
  around: fc.constantFrom(['', ''], ['\uFEFF', '\n'], ['```text\n', '\n```']),
});

const ROMAN = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix', 'x'];

export function typedOut(lines, { title, bareTitle, marker, comment, lineEnd, around }) {
  const items = lines.map(
    (line, j) => marker.replace('1', j + 1).replace('(i)', `(${ROMAN[j]})`) + line + comment,
  );
  return around[0] + [title, bareTitle, ...items].filter(Boolean).join(lineEnd) + around[1];
}
