/** What graph6 and sparse6 share: six bits a character, and the order at the front. */
import { InputError } from '../../input-error.ts';

const OFFSET = 63;
/** This digit says that the number of vertices follows in three digits, or in six if it occurs twice. */
const LONG = 63;

/** The order, and the digits after it. */
export function decodeSixBit(code: string, format: string): { order: number; digits: Uint8Array } {
  const stray = /[^?-~]/u.exec(code);
  if (stray) throw new InputError(`"${stray[0]}" cannot occur in ${format}.`);
  const digits = new Uint8Array(code.length).map((_, i) => code.charCodeAt(i) - OFFSET);
  const [from, start] = digits[0] !== LONG ? [0, 1] : digits[1] !== LONG ? [1, 4] : [2, 8];
  if (digits.length < start) throw new InputError(`The ${format} code is cut short before its vertex count.`);
  const order = digits.slice(from, start).reduce((sum, digit) => sum * 64 + digit, 0);
  return { order, digits: digits.slice(start) };
}

export function encodeSixBit(order: number, digits: readonly number[]): string {
  const inDigits = (shifts: number[]) => shifts.map((shift) => (order >> shift) & 63);
  const head =
    order < LONG
      ? [order]
      : order >> 12 < LONG
        ? [LONG, ...inDigits([12, 6, 0])]
        : [LONG, LONG, ...inDigits([30, 24, 18, 12, 6, 0])];
  return [...head, ...digits].map((digit) => String.fromCharCode(digit + OFFSET)).join('');
}

export const bitAt = (digits: Uint8Array, bit: number): number =>
  (digits[Math.floor(bit / 6)] >> (5 - (bit % 6))) & 1;
