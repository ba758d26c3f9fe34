/** The browser's IndexedDB, mirrored in memory: pages read it at once, and still work where it is full or refused. */
import { createStore, entries, get, promisifyRequest, type UseStore } from 'idb-keyval';
import { SvelteMap, SvelteSet } from 'svelte/reactivity';

const NAME = 'evil-hangman-lab';

export class BrowserStorage {
  /** Why something could not be written. It lasts until everything has been. */
  problem = $state<'full' | 'refused'>();

  /** Whether the browser has promised not to clear the storage by itself. */
  isPersistent = $state(false);

  #hasAsked = false;
  readonly #records = new SvelteMap<string, unknown>();
  readonly #unwritten = new SvelteSet<string>();
  #lastWrite?: Promise<void>;
  #store?: UseStore;
  #otherTabs?: BroadcastChannel;

  /** Until `open` is called, nothing is read from the browser or written to it. */
  get isOpen(): boolean {
    return this.#store !== undefined;
  }

  async open(name = NAME): Promise<void> {
    const store = (this.#store = createStore(name, 'records'));
    try {
      this.#otherTabs = new BroadcastChannel(name);
      this.#otherTabs.onmessage = async ({ data: key }) => this.#remember(key, await get(key, store));
      void navigator.storage?.persisted().then(
        (is) => (this.isPersistent ||= is),
        () => {},
      );
      for (const [key, record] of await entries<string>(store)) this.#remember(key, record);
    } catch {
      // The first write will fail too and say so. A visitor who only reads need not be told.
    }
  }

  /** Any release, or any other page of the same host, may have written a record, so validate it. */
  get(key: string): unknown {
    return this.#records.get(key);
  }

  startingWith(prefix: string): unknown[] {
    return [...this.#records].flatMap(([key, record]) => (key.startsWith(prefix) ? [record] : []));
  }

  /** Setting undefined deletes the record. No other record is written, so those of other tabs are safe. */
  set(key: string, record: unknown): void {
    this.#remember(key, record);
    this.#lastWrite = this.#writeWithBacklog(key);
  }

  /** Asks once in a visit, since Firefox puts the question to the user. A site on plain HTTP cannot ask. */
  async askToPersist(): Promise<void> {
    if (!this.isOpen || this.#hasAsked) return;
    this.#hasAsked = true;
    this.isPersistent = (await navigator.storage?.persist().catch(() => false)) ?? false;
  }

  /** Whether everything that has been set so far reached the browser. */
  async isWritten(): Promise<boolean> {
    await this.#lastWrite;
    return this.#unwritten.size === 0;
  }

  async #writeWithBacklog(key: string): Promise<void> {
    if (!(await this.#write(key))) return;
    // There may be room again for what did not fit.
    for (const earlier of [...this.#unwritten]) await this.#write(earlier);
    if (this.#unwritten.size === 0) this.problem = undefined;
  }

  #remember(key: string, record: unknown): void {
    if (record === undefined) this.#records.delete(key);
    else this.#records.set(key, record);
  }

  async #write(key: string): Promise<boolean> {
    const record = this.#records.get(key);
    try {
      await this.#store?.('readwrite', (records) => {
        if (record === undefined) records.delete(key);
        else records.put(record, key);
        // Without this the write waits on the tab, which may be closing.
        records.transaction.commit();
        return promisifyRequest(records.transaction);
      });
      this.#unwritten.delete(key);
      this.#otherTabs?.postMessage(key);
      return true;
    } catch (error) {
      this.#unwritten.add(key);
      this.problem = (error as DOMException | null)?.name === 'QuotaExceededError' ? 'full' : 'refused';
      return false;
    }
  }
}

export const storage = new BrowserStorage();
