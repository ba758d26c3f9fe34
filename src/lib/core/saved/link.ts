/** A page's state in an address, `v=2&s=…`: its JSON, compressed by zlib, in URL-safe base 64. */
import { strFromU8, strToU8, unzlibSync, zlibSync } from 'fflate';
import { InputError } from '../input-error.ts';
import { MAX_LINK_BYTES, MAX_LINK_CHARACTERS } from '../limits.ts';
import { FORMAT_VERSION, knownVersion } from './file.ts';

/** Undefined when the state is too large for a link. */
export function formatLink(state: unknown): string | undefined {
  const json = strToU8(JSON.stringify(state).slice(0, MAX_LINK_BYTES + 1));
  if (json.length > MAX_LINK_BYTES) return undefined;
  const code = btoa(strFromU8(zlibSync(json), true))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  const link = `v=${FORMAT_VERSION}&s=${code}`;
  return link.length > MAX_LINK_CHARACTERS ? undefined : link;
}

/** Other parameters, such as a mail program adds, do not make an address a link. */
export const isLink = (query: string): boolean => /(^|&)[vs]=/.test(query);

const checksum = (zlib: Uint8Array) => zlib.slice(-4).join();

export const linkVersion = (query: string): number =>
  knownVersion(Number(new URLSearchParams(query).get('v')));

/** The state as it was written, in the format that `linkVersion` gives. */
export function parseLink(query: string): unknown {
  linkVersion(query);
  const code = new URLSearchParams(query).get('s') ?? '';
  if (code.length > MAX_LINK_CHARACTERS)
    throw new InputError('It is longer than any link that this site makes.');
  try {
    const packed = strToU8(atob(code.replaceAll('-', '+').replaceAll('_', '/')), true);
    const json = unzlibSync(packed, { out: new Uint8Array(MAX_LINK_BYTES + 1) });
    if (json.length > MAX_LINK_BYTES)
      throw new InputError(`It unpacks to more than ${MAX_LINK_BYTES / 1000} kB.`);
    // fflate does not check zlib's checksum, and one wrong character could change a graph unnoticed.
    if (checksum(zlibSync(json, { level: 0 })) === checksum(packed)) return JSON.parse(strFromU8(json));
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  throw new InputError('It is damaged: part of it is missing or has been changed.');
}
