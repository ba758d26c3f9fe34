/** A signature is a set of symbols in one integer: bit s % 32 stands for symbol s. */
export const SIGNATURE_BITS = 32;

/** The lowest symbol in a signature, which must not be empty. */
export const lowestSymbol = (signature: number): number => 31 - Math.clz32(signature & -signature);

export function bitCount(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
