/** "My work": everything that the user drew, typed or imported. Only the user takes anything off it. */
import * as v from 'valibot';
import { FORMAT_VERSION } from '$lib/core/saved/file';
import type { Migrations } from '$lib/core/saved/migrations';
import { counted, listed } from '$lib/core/prose';
import { earlierStates } from '$lib/core/saved/earlier-states';
import { stateOf, StoredEntry, type Entry, type EntryState } from '$lib/core/saved/entry';
import { formatShelf, parseShelf } from '$lib/core/saved/shelf';
import { storage, type BrowserStorage } from './storage.svelte';
import { WHOLE_PAGE } from './whole-page';

export interface ShelfEntry extends Entry {
  readonly id: string;
}

export const SHELF_PREFIX = 'shelf/';

/** Records never change, so each is validated once. */
const validity = new WeakMap<object, boolean>();

function isEntry(record: unknown): record is ShelfEntry {
  if (typeof record !== 'object' || record === null) return false;
  if (!validity.has(record)) validity.set(record, v.is(StoredEntry, record));
  return validity.get(record) === true;
}

interface Notice {
  readonly text: string;
  readonly about?: object;
  readonly action?: { readonly name: string; run(): void };
}

const attachedToEither = (a: Entry, b: Pick<Entry, 'attached'>) =>
  b.attached && { attached: { ...a.attached, ...b.attached } };

export const undoing = (run: () => void): Notice['action'] => ({ name: 'Undo', run });

export class Shelf {
  /** What has just been replaced on the open page, and the way back. */
  notice = $state.raw<Notice>();

  /** The newest first. */
  readonly entries = $derived.by(() =>
    this.storage
      .startingWith(SHELF_PREFIX)
      .filter(isEntry)
      .sort((a, b) => b.date - a.date),
  );

  constructor(private readonly storage: BrowserStorage) {}

  get(id: string): ShelfEntry | undefined {
    return [this.storage.get(SHELF_PREFIX + id)].find(isEntry);
  }

  ofKind(kind: string): ShelfEntry[] {
    return this.entries.filter((entry) => entry.kind === kind);
  }

  find(kind: string, json: string): ShelfEntry | undefined {
    return this.ofKind(kind).find((entry) => entry.json === json);
  }

  /** The same work is never there twice. A name that is taken gets a number. */
  add(entry: Entry): ShelfEntry {
    const same = this.find(entry.kind, entry.json);
    if (same) return this.#withStatesOf(same, entry);
    let name = entry.name;
    for (let n = 2; this.entries.some((other) => other.name === name); n++) name = `${entry.name} ${n}`;
    return this.put({ ...entry, name, id: crypto.getRandomValues(new Uint32Array(3)).join('-') });
  }

  #withStatesOf(entry: ShelfEntry, other: Entry): ShelfEntry {
    const { earlier = [] } = other;
    const had = entry.earlier ?? [];
    const more = earlier.filter(({ json }) => !had.some((state) => state.json === json));
    if (more.length === 0) return entry;
    return this.put({
      ...entry,
      ...attachedToEither(entry, other),
      earlier: [...had, ...more].sort((a, b) => b.date - a.date),
    });
  }

  /** Gives an entry a new state, and keeps whatever that removes among its earlier ones. */
  revise(entry: ShelfEntry, next: EntryState & Pick<Entry, 'attached'>): ShelfEntry {
    const earlier = earlierStates(stateOf(entry), entry.earlier ?? [], next);
    return this.put({ ...entry, ...stateOf(next), ...attachedToEither(entry, next), earlier });
  }

  put(entry: ShelfEntry): ShelfEntry {
    const record = { ...entry, version: FORMAT_VERSION };
    validity.set(record, true);
    this.storage.set(SHELF_PREFIX + entry.id, record);
    if (entry.kind !== WHOLE_PAGE) void this.storage.askToPersist();
    return entry;
  }

  rename(id: string, name: string): void {
    const entry = this.get(id);
    if (entry && name.trim()) this.put({ ...entry, name: name.trim() });
  }

  delete(id: string): void {
    this.storage.set(SHELF_PREFIX + id, undefined);
  }

  file(): string {
    return formatShelf(this.entries);
  }

  /** Adds a file's entries to those that are here, and returns a sentence that says how it went. */
  addFile(text: string, migrations: Migrations): string {
    const before = this.entries.length;
    const { entries, damaged } = parseShelf(text, migrations);
    for (const entry of entries) this.add(entry);
    const added = `Added ${counted(this.entries.length - before, 'new piece')} to My work.`;
    if (damaged.length === 0) return added;
    return `${added} Left out ${listed(damaged, 4)}, which ${damaged.length === 1 ? 'is' : 'are'} damaged.`;
  }
}

export const shelf = new Shelf(storage);
