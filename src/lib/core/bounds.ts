/** The range in which a search has proved a value to lie. The value itself is known only when `exact` is true. */
export interface Bounds {
  readonly lower: number;
  readonly upper: number;
  readonly exact: boolean;
}

/** How a caller limits and follows a long search. */
export interface Watch<Progress = Bounds> {
  /** Seconds after which the search returns what it has proved so far. */
  readonly timeLimit?: number;
  /** Called whenever the bounds narrow. */
  readonly onProgress?: (progress: Progress) => void;
}

export const bounds = (lower: number, upper: number): Bounds => ({ lower, upper, exact: lower === upper });

/** "3" or "2 to 4". */
export const describeRange = ({ lower, upper, exact }: Bounds): string =>
  exact ? `${lower}` : `${lower} to ${upper}`;

/** "W = 3" or "2 ≤ W ≤ 4": a bound is never written as a value. */
export function describeBounds(name: string, { lower, upper, exact }: Bounds): string {
  return exact ? `${name} = ${lower}` : `${lower} ≤ ${name} ≤ ${upper}`;
}

/** Whether the value is at most `limit`. Undefined until the bounds decide it. */
export const isAtMost = (value: Bounds | undefined, limit: number): boolean | undefined =>
  value && (value.upper <= limit || (value.lower > limit ? false : undefined));
