import { readFileSync } from 'node:fs';
import { range } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entriesOf, readClassList } from '../../../src/lib/core/exercises/class-list.ts';
import { NO_HEADER, readClassTable } from '../../../src/lib/core/exercises/class-table.ts';
import { plainSeed } from '../../../src/lib/core/exercises/seed.ts';

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (101),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"Lovelace, Ada",11,s1,ada,CS 1; lab A,9.00,90
"Turing, Alan",12,s2,alan,CS 1,8.00,80
"Student, Test",13,,5f3a,CS 1,,`;
const BLACKBOARD = `"Last Name","First Name","Username","Student ID","Availability","Quiz [Total Pts: 10 Score] |123"
"Lovelace","Ada","ada","1","Yes","9.00"
"Turing","Alan","alan","2","Yes","8.00"
"Hopper_PreviewUser","Grace","gh_previewuser","","Yes",""`;
const MOODLE = `"First name",Surname,"ID number",Institution,"Email address","Quiz 1 (Feedback)"
Ada,Lovelace,1,,ada@example.org,"Good;\nsee me"
Alan,Turing,2,,alan@example.org,-`;

test.each([
  'Ada Lovelace\nAlan Turing',
  '\uFEFFName\r\n\r\n Ada  Lovelace \r\nAlan Turing\r\n',
  '1. Ada Lovelace\n2. Alan Turing',
  'Ada\tLovelace\nAlan\tTuring\n\t',
  'Complexity, week 3\n\nID,First name,Last name,Mark\n7,Ada,Lovelace,80\n,,,\n8,Alan,Turing,81',
  'Group;"STUDENT_NAME"\nA;"Ada Lovelace"\nB;Alan Turing',
  'First,Last,Email\nAda,Lovelace,a@example.org\nAlan,Turing,b@example.org',
  'Forename\tSurname\nAda\tLovelace\nAlan\tTuring',
  'Name,First,Last\nAda Lovelace,Ada,Lovelace\nAlan Turing,Alan,Turing',
  'Full name,First name,Last name\nAda Lovelace,Ada,Lovelace\nAlan Turing,Alan,Turing',
  'Name\nAda Lovelace,80\nName\nAlan Turing,81',
  'Student,House\nAda Lovelace,Red\nAlan Turing,Blue',
  'Ada Lovelace; Alan Turing',
  '```csv\nName\nAda Lovelace\nAlan Turing\n```',
  '"Ada Lovelace\nAlan Turing',
  MOODLE,
])('%j gives Ada Lovelace and Alan Turing', (text) => {
  expect(readClassList(text)).toEqual(['Ada Lovelace', 'Alan Turing']);
});

test.each([
  'Lovelace, Ada\nTuring, Alan',
  'Name\nLovelace, Ada\nTuring, Alan',
  'Student,Mark\nLovelace, Ada,80\nTuring, Alan,81',
  CANVAS,
  BLACKBOARD,
])('%j keeps the surname first in the seed', (text) => {
  expect(readClassList(text).map(plainSeed)).toEqual(['lovelace ada', 'turing alan']);
});

test.each([
  ['Name\nSmith, John\nSmith, Jane', ['Smith, John', 'Smith, Jane']],
  ['Smith, John\nStudent, Test\nWu, Li', ['Smith John', 'Student Test', 'Wu Li']],
  ['Seed, Anna\nWu, Li', ['Seed Anna', 'Wu Li']],
  ['Ada\nAlan\nStudent\nGrace', ['Ada', 'Alan', 'Student', 'Grace']],
  ['A, B, C', ['A', 'B', 'C']],
  ['Lovelace, Ada', ['Lovelace Ada']],
  ['King, Martin, Jr.', ['King Martin Jr.']],
  ['7,Ada\n8,Alan', ['Ada', 'Alan']],
  ['Student #1\nStudent #2', ['Student #1', 'Student #2']],
  ['Comment,Name\nis # one,Bill “Bo” Li\n,Alan', ['Bill “Bo” Li', 'Alan']],
  ['Last Name,First Name,Student #\nQuill,Nora,1', ['Quill Nora']],
  ['No\tName\n1.\tAda\n2.\tAlan', ['Ada', 'Alan']],
  ['Date, Ken\nNome, Li', ['Date Ken', 'Nome Li']],
  ['Tuesday Group\n\nAda Byron\nLi Wu\nTotal: 2', ['Ada Byron', 'Li Wu']],
  ['Correo\na@example.org\nb@example.org', ['a@example.org', 'b@example.org']],
  [
    `Teilnehmer,ID,Login,Quiz\nMögliche Punkte,,,10\n"Wu, Li",1,lw,9\nTestteilnehmer,2,${'5f'.repeat(20)},`,
    ['Wu, Li'],
  ],
  ['ada\nbob1\ncy2', ['ada', 'bob1', 'cy2']],
  ['bob1\nada\ncy', ['bob1', 'ada', 'cy']],
  ['Team 101\nTeam 102', ['Team 101', 'Team 102']],
  ['Li Wu 2\nLi Wu\nAda Lovelace', ['Li Wu 2', 'Li Wu', 'Ada Lovelace']],
  ['A. Lovelace\nB. Pascal', ['A. Lovelace', 'B. Pascal']],
  ['s101\ns102\ns103', ['s101', 's102', 's103']],
  ['a@example.org\nb@example.org', ['a@example.org', 'b@example.org']],
  ['Ada,absent\nAlan,80\nGrace,70', ['Ada', 'Alan', 'Grace']],
  ['Name,Email,Mark\nAda Byron,,80\nAlan Turing,b@example.org,70', ['Ada Byron', 'Alan Turing']],
  ['Name,ID,Mark\nWu Li,7,80\nCher,,', ['Wu Li', 'Cher']],
  ['Name;Vorname;Matrikel\nQuill;Nora;1\nVance;Omar;2', ['Quill Nora', 'Vance Omar']],
  ['Nom\nNora Quill\nOmar Vance', ['Nora Quill', 'Omar Vance']],
  ['学号,学生,成绩\n101,王芳,90\n102,李伟,80', ['王芳', '李伟']],
  ['Ada Byron <a@example.org>; Wu Li <b@example.org>', ['Ada Byron', 'Wu Li']],
])('%j gives %j', (text, names) => expect(readClassList(text)).toEqual(names));

test('every row that is left out has its reason', () => {
  expect(entriesOf(readClassTable(`Week 3\n${CANVAS}`)).filter(({ whyLeftOut }) => whyLeftOut)).toEqual([
    { name: 'Week 3', whyLeftOut: 'above the header' },
    { name: 'Manual Posting', whyLeftOut: 'no name' },
    { name: 'Points Possible', whyLeftOut: 'not a student' },
    { name: 'Student, Test', whyLeftOut: 'a test account' },
  ]);
});

test('the user’s choice overrules the guess', () => {
  expect(readClassList(CANVAS, { columns: [3] })).toEqual(['ada', 'alan']);
  expect(readClassList('Oppilas\nAda\nAlan', { header: 0 })).toEqual(['Ada', 'Alan']);
  expect(readClassList('Name\nAda', { header: NO_HEADER })).toEqual(['Name', 'Ada']);
  expect(readClassList('A, B\nC', { isRunTogether: true })).toEqual(['A', 'B', 'C']);
});

test.each([
  ['classroom.csv', ['Quill Nora', 'Vance Omar']],
  ['moodle-german.csv', ['Nora Quill', 'Omar Vance']],
])('%s has two students', (file, names) => {
  expect(readClassList(readFileSync(`tests/fixtures/misread/${file}`, 'utf8'))).toEqual(names);
});

const STUDENTS = [
  ['Nora', 'Quill'],
  ['Omar', 'Vance'],
  ['Zoë', 'O’Neil'],
  ['Jean-Luc', 'de Vries'],
  ['Иван', 'Петров'],
  ['Li', 'Wu'],
];
const students = fc.shuffledSubarray(STUDENTS, { minLength: 2 });
const expectNames = (text, listed) =>
  expect(readClassList(text).map(plainSeed), text).toEqual(listed.map((parts) => plainSeed(parts.join(' '))));

test('a typed list gives the same names in any mix of habits', () => {
  const title = fc.constantFrom('', '# Week 3\n', 'Students of CS 101:\n', '**Tuesday**\n\n', 'Name\n');
  const marker = fc.constantFrom('', '- ', '• ', 'N. ', 'N) ', '(N) ', 'N ', 'N\t', 'N.\t');
  const tail = fc.constantFrom(
    '',
    ' # late',
    ' <sN@example.org>',
    ' (sN@example.org)',
    ', sN@example.org',
    '\t8N',
    ' (1234N)',
    ' - 8N',
  );
  fc.assert(
    fc.property(
      students,
      title,
      marker,
      tail,
      fc.constantFrom('\n', '\r\n', '\n\n'),
      (listed, title, marker, tail, end) => {
        // One heading over several columns does not say which of them it means.
        fc.pre(title !== 'Name\n' || (!/N\t|N $|[,\t]|[\d]N/.test(marker + '|' + tail) && marker !== 'N '));
        fc.pre(!(marker.includes('\t') && tail.startsWith(',')));
        const lines = listed.map(
          (parts, i) => marker.replace('N', i + 1) + parts.join(' ') + tail.replace('N', i + 1),
        );
        expectNames(title + lines.join(end), listed);
      },
    ),
    { numRuns: 400 },
  );
});

test('a gradebook gives the same names whatever its language, columns and extra rows', () => {
  // The Hungarian and Greek headings are in no list of words, so only the shape can tell.
  const language = fc.constantFrom(
    ['First name', 'Last name', 'Student', 'ID', 'Email', 'Quiz 1', 'Points Possible'],
    ['Prénom', 'Nom de famille', 'Étudiant', 'Identifiant', 'Courriel', 'Devoir 1', 'Points possibles'],
    ['Keresztnév', 'Vezetéknév', 'Hallgató', 'Azonosító', 'Levélcím', 'Teszt (%)', 'Elérhető pontok'],
    ['Μικρό', 'Επώνυμο', 'Φοιτητής', 'Μητρώο', 'Διεύθυνση', 'Βαθμός', 'Μέσος όρος'],
  );
  const layout = fc.record({
    isSplit: fc.boolean(),
    isIdFirst: fc.boolean(),
    hasHeader: fc.boolean(),
    summary: fc.constantFrom('none', 'above', 'below'),
    title: fc.constantFrom('', 'CS 101 autumn 2026\n\n'),
    separator: fc.constantFrom(',', ';', '\t'),
    isQuoted: fc.boolean(),
  });
  fc.assert(
    fc.property(students, language, layout, (listed, [first, last, whole, id, email, quiz, points], it) => {
      const row = (name, id, ...rest) =>
        (it.isIdFirst ? [id, ...name, ...rest] : [...name, id, ...rest])
          .map((cell) => (it.isQuoted || cell.includes(',') ? `"${cell}"` : cell))
          .join(it.separator);
      const rows = listed.map((parts, i) =>
        row(it.isSplit ? parts : [parts.join(', ')], `10${i}`, `s${i}@example.org`, i === 0 ? '-' : '7,5'),
      );
      const summary = row(it.isSplit ? [points, ''] : [points], '', '', '10');
      if (it.summary !== 'none') rows[it.summary === 'above' ? 'unshift' : 'push'](summary);
      if (it.hasHeader || it.summary !== 'none')
        rows.unshift(row(it.isSplit ? [first, last] : [whole], id, email, quiz));
      expectNames(it.title + rows.join('\n'), listed);
    }),
    { numRuns: 400 },
  );
});

test('a list is refused with the cause', () => {
  expect(() => readClassList('Ada\nAlan\nADA')).toThrow('“ADA” is listed twice');
  expect(() => readClassList('[{"name": "Ada"}]')).toThrow('Line 1: This is JSON');
  expect(() => readClassList(range(201).join('\n'))).toThrow('at most 200');
  expect(() => readClassList('Ada '.repeat(30))).toThrow('one name on each line');
});
