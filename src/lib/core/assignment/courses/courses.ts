/** The interfaces that four large courses hand out, as students' public solutions show them. */
import { InputError } from '../../input-error.ts';
import { excerpt } from '../../text/lines.ts';
import type { Dictionary } from '../../words/dictionary.ts';
import type { Tally, TestTies } from '../handout.ts';

export interface Course {
  readonly name: string;
  readonly language: 'java' | 'python';
  /** The name of the student's Java class, with its package, or of the Python module. */
  readonly className: string;
  readonly ties: TestTies;
  readonly tally: Tally;
  /** What the tests call, on a class of this name. */
  readonly calls: (name: string) => string[];
}

export const COURSES = {
  washington: {
    name: 'Washington CSE 143',
    language: 'java',
    className: 'HangmanManager',
    ties: 'alphabetical',
    tally: 'misses',
    calls: (name) => [`new ${name}(words, length, max)`, 'record(letter)', 'pattern()', 'guessesLeft()'],
  },
  texas: {
    name: 'Texas CS 314',
    language: 'java',
    className: 'HangmanManager',
    ties: 'fewest',
    tally: 'misses',
    calls: (name) => [
      `new ${name}(words, false)`,
      'prepForRound(length, max, HangmanDifficulty.HARD)',
      'makeGuess(letter)',
      'getPattern()',
      'getGuessesLeft()',
    ],
  },
  byu: {
    name: 'BYU CS 240',
    language: 'java',
    className: 'hangman.EvilHangmanGame',
    ties: 'rightmost',
    tally: 'words',
    calls: (name) => [`new ${name}()`, 'startGame(file, length)', 'makeGuess(letter)'],
  },
  duke: {
    name: 'Duke CS 101',
    language: 'python',
    className: 'CleverHangman',
    ties: 'fewest-then-any',
    tally: 'words',
    calls: (name) => [`${name}.getNewWordList(template, letter, words, …)`],
  },
} as const satisfies Record<string, Course>;

export type CourseId = keyof typeof COURSES;
export const COURSE_IDS = Object.keys(COURSES) as CourseId[];

/** A course's interface, on the class that the students are to write. */
export interface Preset extends Course {
  readonly id: CourseId;
  /** The class's name without its package. */
  readonly shortName: string;
  /** The Java package, or an empty string if there is none. */
  readonly packageName: string;
}

const JAVA_KEYWORDS =
  `abstract assert boolean break byte case catch char class const continue default do double
  else enum extends false final finally float for goto if implements import instanceof int interface long native
  new null package private protected public return short static strictfp super switch synchronized this throw
  throws transient true try void volatile while _`.split(/\s+/);
/** The classes that the Java player imports, so that a student's class of the same name cannot hide one. */
export const JAVA_IMPORTS = `io.File lang.invoke.MethodType lang.reflect.Constructor lang.reflect.Executable
  lang.reflect.Method lang.reflect.Modifier net.URL net.URLClassLoader nio.file.Files util.ArrayList util.Arrays
  util.Collection util.List util.Locale util.Map util.Set util.TreeMap util.TreeSet`.split(/\s+/);
const JAVA_NAMES_IN_USE = [
  ...JAVA_IMPORTS.map((name) => name.replace(/.*\./, '')),
  ...`Character Class Exception Integer Object Runtime String System Tag Test EvilHangmanAdapter EvilHangmanPlayer
    EvilHangmanTest HangmanDifficulty record var`.split(/\s+/),
];

/**
 * Combines a course with a class name. The name is written into source code, so anything but a valid name is refused.
 */
export function presetOf(id: CourseId, given: string = COURSES[id].className): Preset {
  const course: Course = COURSES[id];
  const isJava = course.language === 'java';
  const className = given.trim().replace(isJava ? /\.java$/ : /\.py$/, '');
  const parts = className.split('.');
  const isName = (part: string) => /^[A-Za-z_]\w*$/.test(part) && !(isJava && JAVA_KEYWORDS.includes(part));
  if (!parts.every(isName) || (!isJava && parts.length > 1)) {
    throw new InputError(
      `"${excerpt(given)}" cannot be the name of a ${isJava ? 'Java class' : 'Python module'}. Give a name such as ${course.className}.`,
    );
  }
  const shortName = parts[parts.length - 1];
  if (isJava && JAVA_NAMES_IN_USE.includes(shortName))
    throw new InputError(`The tests need the name ${shortName} for something else. Give another class name.`);
  return { ...course, id, className, shortName, packageName: parts.slice(0, -1).join('.') };
}

/** Refuses a letter that takes several characters, since the students' programs would split it in two. */
export function requireSingleCharacters({ symbols }: Dictionary, id: CourseId): void {
  const { name, language } = COURSES[id];
  const wide = symbols.find((letter) => (language === 'java' ? letter : [...letter]).length > 1);
  if (wide !== undefined) {
    throw new InputError(
      `A program for ${name} takes each guess as one character, but the letter ${wide} needs more than one. Choose other words.`,
    );
  }
}
