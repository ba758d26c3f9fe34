/** The certificate file. docs/certificates.md gives each part with the argument that it rests on. */
import * as v from 'valibot';

export const FORMAT = 'evil-hangman-certificate';
export const VERSION = 1;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const counts = v.pipe(v.array(count), v.nonEmpty());

/** `next` gives the next move by pattern: "-x--" after a hit in second place, "----" after a miss. */
const move = v.strictObject({ guess: v.string(), next: v.record(v.string(), count) });

const step = v.union([v.strictObject({ branch: count }), v.strictObject({ weights: counts })]);

/** The setter keeps missing: `proof` shows that no `misses` guesses touch all of `words`. */
const onlyMisses = v.strictObject({ misses: count, words: counts, proof: v.array(step) });

/** The setter misses by keeping to the words of one of these earlier plans. */
const choice = v.strictObject({ misses: count, options: counts });

const shared = {
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  misses: count,
  words: v.array(v.union([v.string(), v.array(v.string())])),
  moves: v.array(move),
};

export const certificateSchema = v.variant('setter', [
  v.strictObject({ ...shared, setter: v.literal('optimal'), plans: v.array(v.union([onlyMisses, choice])) }),
  v.strictObject({
    ...shared,
    setter: v.literal('greedy'),
    ties: v.picklist(['alphabetical', 'fewest', 'rightmost', 'any']),
  }),
]);

export type Certificate = v.InferOutput<typeof certificateSchema>;
export type GuesserMove = v.InferOutput<typeof move>;
export type Step = v.InferOutput<typeof step>;
export type OnlyMisses = v.InferOutput<typeof onlyMisses>;
export type SetterPlan = OnlyMisses | v.InferOutput<typeof choice>;

/** Writes the certificate as JSON, with one word, move or plan on each line. */
export function formatCertificate(certificate: Certificate): string {
  const fields = Object.entries(certificate).map(([name, value]) => {
    if (!Array.isArray(value) || value.length === 0) return `"${name}": ${JSON.stringify(value)}`;
    return `"${name}": [\n${value.map((item) => JSON.stringify(item)).join(',\n')}\n]`;
  });
  return `{\n${fields.join(',\n')}\n}\n`;
}
