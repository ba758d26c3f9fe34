export type HeadMove = -1 | 0 | 1;

/** States and symbols are indices into the machine's tables. */
export interface Transition {
  readonly state: number;
  readonly read: number;
  readonly next: number;
  readonly write: number;
  readonly move: HeadMove;
  /** The line of the machine's text that defines this transition. */
  readonly line?: number;
}

/** A one-tape machine, which may be nondeterministic. It rejects where it has no move. */
export interface Machine {
  /** Whether the tape ends at markers, which no transition overwrites or passes. Otherwise the tape is infinite. */
  readonly bounded: boolean;
  /** The blank cells between a bounded machine's input and its right marker. */
  readonly room: number;
  readonly states: readonly string[];
  /** The blank and the two markers come first. */
  readonly symbols: readonly string[];
  readonly input: readonly number[];
  readonly start: number;
  /** The accepting states. No transition leaves them. */
  readonly accepting: readonly number[];
  /** The states that are meant to reject, as opposed to those that merely lack a move. */
  readonly rejecting?: readonly number[];
  readonly transitions: readonly Transition[];
}

export const [BLANK_CELL, LEFT_END, RIGHT_END] = [0, 1, 2];
export const RESERVED_SYMBOLS: readonly string[] = ['_', '⊢', '⊣'];

export const isMarker = (symbol: number): boolean => symbol === LEFT_END || symbol === RIGHT_END;

/** The place of `name` in `names`, to which it is added if new. */
export function enrol(names: string[], name: string): number {
  const index = names.indexOf(name);
  return index < 0 ? names.push(name) - 1 : index;
}

/** `name`, with as many primes as make it new. */
export const freshName = (taken: readonly string[], name: string): string =>
  taken.includes(name) ? freshName(taken, `${name}′`) : name;

/** |Q| · n · |Γ|ⁿ⁻² for n cells with the markers: a bounded run of more steps must repeat itself. */
export function configurationCount({ states, symbols, room }: Machine, inputLength: number): bigint {
  const cells = inputLength + room;
  return BigInt(states.length * (cells + 2)) * BigInt(symbols.length - 2) ** BigInt(cells);
}
