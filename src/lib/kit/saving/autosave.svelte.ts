import { onMount, tick, untrack } from 'svelte';
import { on } from 'svelte/events';
import { afterNavigate, beforeNavigate, goto, replaceState } from '$app/navigation';
import { navigating, page } from '$app/state';
import { formatLink, isLink, linkVersion, parseLink } from '$lib/core/saved/link';
import { formatSavedWork, parseSavedWork } from '$lib/core/saved/file';
import { InputError } from '$lib/core/input-error';
import { WHOLE_STATE, type Entry } from '$lib/core/saved/entry';
import type { Migrations, UpgradedWork } from '$lib/core/saved/migrations';
import { isShelf } from '$lib/core/saved/shelf';
import { download } from '../ui/download';
import { currentRoute } from './current-route';
import { readDraft, readSharedDraft, writeSharedDraft, writeTabDraft } from './drafts';
import { PageHistory } from './page-history';
import { Piece } from './piece.svelte';
import { restoreWhole, type SavedForm, type Source } from './saved';
import { shelf, undoing } from './shelf.svelte';
import { stateForLink } from './tabbed';

/** Browsers refuse to change the address much more often than this. */
const MS_BETWEEN_WRITES = 320;

const queryInAddress = () => location.hash.split('?')[1] ?? '';

const wasReloaded = () =>
  (performance.getEntriesByType('navigation') as PerformanceNavigationTiming[])[0]?.type === 'reload';

/** The address of a page in some state, or undefined if that is too large for a link. */
function linkTo(route: string, state: unknown): string | undefined {
  const link = formatLink(state);
  return link && `#${route}?${link}`;
}

/** Makes a change that brings in nothing of the user's own, whichever pieces it touches. */
const asExample = (work: SavedForm, change: () => void) =>
  (work.pieces ?? []).reduce(
    (inner, { piece }) =>
      () =>
        piece.showExample(inner),
    change,
  )();

/** Returns the way to stop. */
const keepPieces = (work: SavedForm, route: string) => {
  const stops = (work.pieces ?? []).map(({ piece, ...place }) => piece.keepAt({ route, ...place }));
  return () => stops.forEach((stop) => stop());
};

export interface Keeping {
  /** The address stays plain while this holds. */
  quietWhile?(): boolean;
  /** For a page that shelves all its work itself, and so needs no earlier states of the whole page. */
  shelvesItself?: boolean;
  /** For work whose code is fetched after its page has opened. */
  isLate?: boolean;
}

/** What a page is about to be given. Only a file's content is the user's own. */
interface Arrival {
  readonly from: Exclude<Source, 'draft'>;
  /** Throws an InputError if it cannot be read. */
  read(): UpgradedWork;
}

/** Keeps the open page's work in the address and in the browser's storage, and opens links and files. */
class Autosave {
  current = $state.raw<{ readonly name: string; readonly route: string; readonly work: SavedForm }>();
  /** Why the last link or file did not open. */
  problem = $state<string>();
  /** The site sets these as it starts. They know every page, so the kit cannot import them. */
  migrations: Migrations = { page: (work) => work, entry: (entry) => [entry] };

  /** Marks the history entries that are older views of the work in memory, which Back must not undo. */
  #lineage = Math.random();
  /** The work that is in memory, and so newer than its draft. */
  readonly #loaded = new WeakSet<SavedForm>();
  /** State that waits for its page to open. */
  #arriving?: Arrival & { readonly route: string };
  #nameBefore?: string;
  #link?: string;
  #linkBefore?: string;

  /** Call while a page is being made. Pages that share work give the same name. */
  keep(name: string, work: SavedForm, { quietWhile, shelvesItself, isLate }: Keeping = {}): void {
    let isOpen = $state(false);
    /** The state that needs no writing: as it was found, or as it was last written. */
    let unchanged: string;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let writtenAt = 0;
    let release: (() => void) | undefined;
    let history: PageHistory | undefined;

    const store = () =>
      writeTabDraft(name, {
        state: work.save(),
        link: this.#link,
        // An address that the user has put in reloads the page too, and must be followed.
        linkBefore: queryInAddress() === this.#link ? this.#linkBefore : undefined,
      });
    const write = () => {
      clearTimeout(timer);
      [timer, writtenAt] = [undefined, Date.now()];
      const link = quietWhile?.() ? undefined : formatLink(stateForLink(work));
      if (link !== this.#link) [this.#linkBefore, this.#link] = [this.#link, link];
      replaceState(`#${currentRoute()}${this.#link ? `?${this.#link}` : ''}`, { lineage: this.#lineage });
      store();
    };
    const writeSoon = () =>
      (timer ??= setTimeout(write, Math.max(0, writtenAt + MS_BETWEEN_WRITES - Date.now())));

    const open = () => {
      if (name !== this.#nameBefore) shelf.notice = undefined;
      this.#nameBefore = name;
      this.current = { name, work, route: currentRoute() };
      const arrival = this.#arrival(name, work);
      unchanged = JSON.stringify(work.save());
      release ??= keepPieces(work, this.current.route);
      if (!shelvesItself)
        history ??= new PageHistory(work, this.current.route, readSharedDraft(name) !== undefined);
      isOpen = true;
      if (arrival) this.#receive(arrival, history);
      // Following a link is not yet a change: other tabs go on finding the user's own work.
      if (arrival?.from === 'link') unchanged = JSON.stringify(work.save());
      writeSoon();
    };
    afterNavigate(open);
    // If the user is already leaving, the address may be the next page's.
    if (isLate) onMount(() => void (navigating.to || open()));
    beforeNavigate(({ type }) => {
      // On Back the address is already the other page's.
      if (timer && type !== 'popstate' && type !== 'leave') write();
      clearTimeout(timer);
      timer = undefined;
      if (isOpen) store();
    });
    $effect(() => {
      if (!isOpen) return;
      const json = JSON.stringify(work.save());
      if (json !== unchanged) untrack(() => writeSharedDraft(name, (unchanged = json)));
      untrack(() => history?.follow(json));
      writeSoon();
    });
    $effect(() => on(window, 'pagehide', () => timer && store()));
    $effect(() => () => {
      clearTimeout(timer);
      release?.();
      if (this.current?.work === work) this.current = undefined;
    });
  }

  /** The whole address, whatever the address bar shows. Undefined if the work is too large. */
  link(): string | undefined {
    const hash = this.current && linkTo(this.current.route, stateForLink(this.current.work));
    return hash && location.href.split('#')[0] + hash;
  }

  file(): string {
    return this.current
      ? formatSavedWork({ route: this.current.route, state: this.current.work.save() })
      : '';
  }

  download(): void {
    download(`${this.current?.name}.hangman.json`, this.file(), 'application/json');
  }

  /** Opens a page's file, or adds an exported shelf to this one. */
  openFile(text: string): void {
    this.#trying('file', () => {
      if (isShelf(text)) {
        shelf.notice = { text: shelf.addFile(text, this.migrations) };
      } else {
        const { version, ...work } = parseSavedWork(text);
        void this.#bring(this.migrations.page(work, version), 'file');
      }
    });
  }

  /** Goes to a page in a given state, however large. */
  open(route: string, state: unknown, from: Arrival['from'] = 'example'): Promise<void> {
    return this.#bring({ route, state }, from);
  }

  #bring(work: UpgradedWork, from: Arrival['from']): Promise<void> {
    this.#arriving = { from, route: work.route, read: () => work };
    return goto(`#${work.route}`);
  }

  /** Goes to where an entry of the shelf was made, and opens it there. */
  async openEntry(entry: Entry): Promise<void> {
    if (entry.path === WHOLE_STATE) return this.open(entry.route, JSON.parse(entry.json), 'file');
    if (this.current?.route !== entry.route) await goto(`#${entry.route}`);
    await tick();
    const pieces = [...Piece.onPage].filter(({ kind }) => kind.noun === entry.kind);
    this.take(entry, pieces.find(({ place }) => place?.path === entry.path) ?? pieces.at(0));
  }

  /** Opens an entry of the shelf in a piece of the open page, or says why it does not fit. */
  take(entry: Entry, piece: Piece | undefined): void {
    this.#trying(entry.kind, () => {
      if (!piece) throw new InputError('Its page has no place for it.');
      piece.take(entry);
      piece.place?.show?.();
    });
  }

  /** Brings work up to date with its draft, unless it is in memory already. */
  recall(name: string, work: SavedForm): void {
    const draft = this.#loaded.has(work) ? undefined : untrack(() => readDraft(name));
    if (draft) this.#trying('unfinished work', () => restoreWhole(work, draft.state, 'draft'));
    this.#loaded.add(work);
  }

  /** Recalls the draft, which is what stays if a link is refused, and says what is to take its place. */
  #arrival(name: string, work: SavedForm): Arrival | undefined {
    // The page that it was meant for may have been left before it could take it.
    const arriving = this.#arriving?.route === currentRoute() ? this.#arriving : undefined;
    const query = queryInAddress();
    const draft = this.#loaded.has(work) ? undefined : readDraft(name);
    // A reload can come before the address has caught up with the draft, or just as it does.
    const isOwnAddress = this.#loaded.has(work)
      ? page.state.lineage === this.#lineage
      : query === draft?.link || (wasReloaded() && query === draft?.linkBefore);
    this.#arriving = this.problem = undefined;
    this.recall(name, work);
    if (arriving || isOwnAddress || !isLink(query)) return arriving;
    const read = () =>
      this.migrations.page({ route: currentRoute(), state: parseLink(query) }, linkVersion(query));
    return { from: 'link', read };
  }

  #receive({ from, read }: Arrival, history?: PageHistory): void {
    if (!this.current) return;
    const { work } = this.current;
    const before = JSON.parse(JSON.stringify(work.save()));
    const noticeBefore = shelf.notice;
    this.#trying(from, () => {
      const { state, showAt, entries = [] } = read();
      const restore = () => restoreWhole(work, state, from);
      if (from === 'file') restore();
      else asExample(work, restore);
      for (const piece of Piece.onPage) piece.catchUp();
      for (const entry of entries) shelf.add(entry);
      this.#lineage = Math.random();
      if (showAt) void goto(`#${showAt}`, { replaceState: true });
      if (!history?.followArrival(from)) return;

      let text = shelf.notice === noticeBefore ? undefined : shelf.notice?.text;
      if (from !== 'example') text ??= `The ${from} replaced what was on this page. That is kept in My work.`;
      if (text)
        shelf.notice = { text, action: undoing(() => asExample(work, () => restoreWhole(work, before))) };
    });
  }

  #trying(what: string, open: () => void): void {
    try {
      open();
      this.problem = undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problem = `The ${what} could not be opened. ${error.message}`;
    }
  }
}

export const autosave = new Autosave();
