/** "My work": everything that the user drew, typed or imported. Only the user takes anything off it. */
import * as v from 'valibot';
import { FORMAT_VERSION, type Migrations } from '$lib/core/saved/file';
import { formatShelf, parseShelf, StoredEntry, type Entry } from '$lib/core/saved/shelf';
import { storage, type BrowserStorage } from './storage.svelte';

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

export class Shelf {
  /** What has just been replaced on the open page, and the way back. */
  notice = $state.raw<{ readonly text: string; readonly about?: object; undo?(): void }>();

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
    if (same) return same;
    let name = entry.name;
    for (let n = 2; this.entries.some((other) => other.name === name); n++) name = `${entry.name} ${n}`;
    return this.put({ ...entry, name, id: crypto.getRandomValues(new Uint32Array(3)).join('-') });
  }

  put(entry: ShelfEntry): ShelfEntry {
    this.storage.set(SHELF_PREFIX + entry.id, { ...entry, version: FORMAT_VERSION });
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

  /** Adds a file's entries to those that are here, and returns how many were new. */
  addFile(text: string, migrations: Migrations): number {
    const before = this.entries.length;
    for (const entry of parseShelf(text, migrations)) this.add(entry);
    return this.entries.length - before;
  }
}

export const shelf = new Shelf(storage);
