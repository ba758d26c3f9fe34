/** The library: all of its entry points in one. Programs depend on every name, and docs/library.md describes each. */
export * from './library/graph.ts';
export * from './library/hangman.ts';
export * from './library/languages.ts';
export * from './library/reductions.ts';
export * from './library/rules.ts';
export * from './library/wordle.ts';
