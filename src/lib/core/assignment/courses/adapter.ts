/** A course as a program that speaks the line protocol, like any that an assistant writes. */
import type { Preset } from './courses.ts';
import { javaAdapter } from './java-adapter.ts';
import { pythonAdapter } from './python-adapter.ts';

export interface Adapter {
  /** Each file's text by its path. They go into a copy of the student's folder, where both commands run. */
  readonly files: Record<string, string>;
  /** Finds the student's code at any depth, and compiles it. If that fails, it tells the student why on standard output. */
  readonly build: string;
  readonly run: string;
}

const FOLDER = 'evil-hangman-adapter';

export const adapterOf = (preset: Preset): Adapter =>
  (preset.language === 'java' ? javaAdapter : pythonAdapter)(preset, FOLDER);
