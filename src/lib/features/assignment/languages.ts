/** The example programs, and the commands that build and run them. */
import c from '../../../../examples/hangman.c?raw';
import cpp from '../../../../examples/hangman.cpp?raw';
import java from '../../../../examples/Hangman.java?raw';
import python from '../../../../examples/hangman.py?raw';

export const LANGUAGES = {
  c: { name: 'C', file: 'hangman.c', code: c, build: 'gcc -O2 -o hangman hangman.c', run: './hangman' },
  cpp: {
    name: 'C++',
    file: 'hangman.cpp',
    code: cpp,
    build: 'g++ -O2 -o hangman hangman.cpp',
    run: './hangman',
  },
  java: { name: 'Java', file: 'Hangman.java', code: java, build: 'javac Hangman.java', run: 'java Hangman' },
  python: { name: 'Python', file: 'hangman.py', code: python, build: '', run: 'python3 hangman.py' },
};

export type Language = keyof typeof LANGUAGES;
export const LANGUAGE_IDS = Object.keys(LANGUAGES) as Language[];
