// It is slow to make, and the home page's first screen needs none.
let collator: Intl.Collator | undefined;

/** The one order of labels: alphabetical, with numbers by size, so that v2 comes before v10. */
export const compareLabels = (a: string, b: string): number =>
  (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b);

/** Sorts vertices or symbols by their labels. Their indices tell only in which order a file named them. */
export const inLabelOrder = (labels: readonly string[], items: Iterable<number> = labels.keys()): number[] =>
  [...items].sort((a, b) => compareLabels(labels[a], labels[b]) || a - b);

/** What a reader would call that order, on these labels. */
export function nameOfOrder(labels: readonly string[]): string {
  if (labels.every((label) => /^\d+$/.test(label))) return 'numerical order';
  return labels.some((label) => /\d/.test(label)) ? 'alphabetical and numerical order' : 'alphabetical order';
}
