import { strToU8, zlibSync } from 'fflate';

/** A short name for a long text: its length and its zlib checksum. */
const fingerprint = (text: string) =>
  `attached-${text.length}-${zlibSync(strToU8(text), { level: 0 }).slice(-4).join('.')}`;

/** Large parts of some work, such as pictures. The work holds only their keys, so its earlier states can share them. */
export class Attachments {
  readonly #byKey = new Map<string, string>();

  keyOf(data: string): string {
    const key = [...this.#byKey].find(([, known]) => known === data)?.[0] ?? fingerprint(data);
    this.#byKey.set(key, data);
    return key;
  }

  get(key: string): string | undefined {
    return this.#byKey.get(key);
  }

  add(attached: Readonly<Record<string, string>> = {}): void {
    for (const [key, data] of Object.entries(attached)) this.#byKey.set(key, data);
  }

  /** Those whose keys stand in `json`. */
  usedBy(json: string): Record<string, string> {
    return Object.fromEntries([...this.#byKey].filter(([key]) => json.includes(JSON.stringify(key))));
  }
}
