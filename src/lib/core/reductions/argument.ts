/** A proof as data. The proof page, the article and the slides all show these lines, so they cannot disagree. */
import type { Bounds } from '../bounds.ts';
import type { Found } from '../cover/smallest-cover.ts';
import type { Point } from '../figure/geometry.ts';
import type { Scene, VertexRole } from '../figure/scene.ts';
import { InputError } from '../input-error.ts';
import { listed } from '../prose.ts';
import type { Dictionary } from '../words/dictionary.ts';
import type { Sentence } from './sentence.ts';
import type { WordMarks } from './word-table.ts';

/** A claim with its proof. In all of its text, `$…$` is a formula. */
export interface Argument<Case> {
  /** Links hold this, so it must never change. */
  readonly id: string;
  /** Its number in the paper, such as "Lemma 10". */
  readonly tag: string;
  /** What it says, as a heading. */
  readonly title: string;
  /** The title in two or three words, for a tab. */
  readonly shortTitle: string;
  readonly statement: string;
  readonly lines: readonly NumberedLine<Case>[];
  /** True if its lines can be shown on an example for which no smallest solution has been found yet. */
  readonly needsNoSearch?: boolean;
  /** Lets the reader pick the letters, where a line claims something of any letters. */
  readonly choice?: Choice<Case>;
}

export interface ArgumentLine<Case> {
  /** Other lines, code and documents refer to the line by this, so it must never change. */
  readonly name: string;
  /** A statement that is true of every instance. */
  readonly claim: string;
  readonly reason: string;
  /** True if the reason cites someone else's theorem, which is not proved here. */
  readonly isQuoted?: boolean;
  /** The claim for one instance and the reader's picks. */
  on(example: Case, picks: readonly number[]): Illustration;
}

interface NumberedLine<Case> extends ArgumentLine<Case> {
  /** The places of the earlier lines that it cites, counted from 0. */
  readonly cites: readonly number[];
}

/** The place of the line with this name, counted from 0. Readers see it as one more. */
export function lineIndex(
  { tag, lines }: { tag: string; lines: readonly { name: string }[] },
  name: string,
): number {
  const index = lines.findIndex((line) => line.name === name);
  if (index >= 0) return index;
  const names = listed(lines.map((line) => line.name));
  throw new InputError(`${tag} has no line named “${name}”. Its lines are ${names}.`);
}

/** A claim or a reason cites a line by name, as in "by line #must-hit". This puts the line's number there. */
export function defineArgument<Case>(
  written: Omit<Argument<Case>, 'lines'> & { readonly lines: readonly ArgumentLine<Case>[] },
): Argument<Case> {
  const lines = written.lines.map((line) => {
    const cites: number[] = [];
    const [claim, reason] = [line.claim, line.reason].map((text) =>
      text.replace(/#([a-z-]+)/g, (_, name: string) => {
        const index = lineIndex(written, name);
        cites.push(index);
        return `${index + 1}`;
      }),
    );
    return { ...line, claim, reason, cites };
  });
  return { ...written, lines };
}

export interface Choice<Case> {
  readonly prompt: string;
  /** The picks before the reader makes any. */
  suggested(example: Case): readonly number[];
  most(example: Case): number;
}

export interface Illustration {
  readonly sentence: Sentence;
  /** The result of checking the line on this instance. It is `unsupported` if it rests on a line that fails. */
  readonly status: 'holds' | 'fails' | 'unsupported';
  readonly dictionary: Dictionary;
  readonly marks?: WordMarks;
  readonly scene?: Scene;
  /** The legend of the scene: what each style of vertex means. */
  readonly legend?: Partial<Record<VertexRole | 'plain', string>>;
  /** A diagram, shown instead of a scene, of how the reduction turns a yes-instance into a no-instance. */
  readonly crossing?: Crossing;
  /** Whether this line depends on the reader's picks. */
  readonly usesPicks?: boolean;
}

export interface Crossing {
  /** The source problem's name, and what the answers yes and no mean in it. */
  readonly source: { readonly name: string; readonly yes: string; readonly no: string };
  /** The arguments that the two arrows stand for, from yes and from no. */
  readonly arrows: readonly [string, string];
  /** The source problem's answer for this instance, if it is known. */
  readonly answer?: boolean;
  /**
   * Set if the arrow from `answer` is not proved for these words. The game's answer then comes from a search, and is
   * undefined until that decides it.
   */
  readonly searched?: { readonly setterWins?: boolean };
}

/** The game's answer for the instance, if it is known. */
export const setterWinsIn = ({ answer, searched }: Crossing): boolean | undefined =>
  searched ? searched.setterWins : answer === undefined ? undefined : !answer;

/** An instance of a reduction, with its dictionary and what the searches have found so far. */
export interface Example<Instance> {
  readonly instance: Instance;
  /** Where its vertices are drawn, if it is a graph. */
  readonly positions: readonly Point[];
  readonly dictionary: Dictionary;
  /** A smallest solution, as symbols. */
  readonly smallest?: readonly number[];
  /** Until there is one, the bounds on its size, and the best solution found so far. */
  readonly size?: Found;
  /** The bounds on W that the game's solver has found. The proof does not depend on them. */
  readonly value?: Bounds;
  /** The number of misses at which the setter wins. */
  readonly d: number;
}

export interface Solved<Instance> extends Example<Instance> {
  readonly smallest: readonly number[];
}

export const statusOf = (holds: boolean): Illustration['status'] => (holds ? 'holds' : 'fails');

/** Every line for one instance. Lines after one that fails are unsupported, so only the cause is marked. */
export function illustrate<Case>(
  { lines, choice }: Argument<Case>,
  example: Case,
  picks = choice?.suggested(example) ?? [],
): Illustration[] {
  const all = lines.map((line) => line.on(example, picks));
  const fault = all.findIndex(({ status }) => status === 'fails');
  return all.map((line, i) =>
    i > fault && line.status === 'fails' ? { ...line, status: 'unsupported' } : line,
  );
}
