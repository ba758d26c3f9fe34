/** Keeps on the shelf what a change removes from a page and no `Piece` holds, such as a game or a hand-made encoding. */
import { sum } from 'd3-array';
import { listed } from '$lib/core/prose';
import { hasLostItems } from '$lib/core/saved/removed';
import { stateOf, type EntryState } from '$lib/core/saved/entry';
import type { SavedForm } from './saved';
import { shelf } from './shelf.svelte';
import { wholePage } from './whole-page';

const MOST_STATES = 30;
/** Each state holds the page's word list, which may be large. */
const MOST_CHARACTERS = 5_000_000;
/** The preview of a state from which nothing with a name was removed. */
const UNNAMED = 'Before a small change.';

/** Drops the oldest states, first among those that lost nothing with a name. */
function withinLimits(states: readonly EntryState[]): readonly EntryState[] {
  const fits = states.length <= MOST_STATES && sum(states, ({ json }) => json.length) <= MOST_CHARACTERS;
  if (fits || states.length === 1) return states;
  const oldestUnnamed = states.findLastIndex(({ preview }) => preview.text === UNNAMED);
  return withinLimits(states.toSpliced(oldestUnnamed > 0 ? oldestUnnamed : -1, 1));
}

const snapshotOf = (form: SavedForm, json = JSON.stringify(form.save())) => ({
  json,
  phrases: form.describe?.() ?? [],
});

export class PageHistory {
  #last: ReturnType<typeof snapshotOf>;
  /** The state of an example or a link that the user has not changed. It is not theirs, so it is not kept. */
  #notTheirs?: string;

  constructor(
    private readonly form: SavedForm,
    private readonly route: string,
    isUsersOwn: boolean,
  ) {
    this.#last = snapshotOf(form);
    if (!isUsersOwn) this.#notTheirs = this.#last.json;
  }

  /** Call after each change that is made on the page. */
  follow(json: string): void {
    const before = this.#last;
    this.#last = snapshotOf(this.form, json);
    if (json === before.json || before.json === this.#notTheirs) return;
    const ofPieces = (this.form.pieces ?? []).map(({ path }) => path.slice(0, path.lastIndexOf('/')));
    if (!hasLostItems(JSON.parse(before.json), JSON.parse(json), ofPieces)) return;
    const gone = before.phrases.filter((phrase) => !this.#last.phrases.includes(phrase));
    this.#keep(before.json, gone.length > 0 ? `With ${listed(gone)}.` : UNNAMED);
  }

  /** Call after a link, a file or an example has replaced the page's state. Returns whether there was anything to keep. */
  followArrival(from: string): boolean {
    const before = this.#last;
    this.#last = snapshotOf(this.form);
    if (this.#last.json === before.json) return false;
    const isKept = before.json !== this.#notTheirs;
    const having = before.phrases.length > 0 ? `, with ${listed(before.phrases)}` : '';
    if (isKept) this.#keep(before.json, `Before the ${from} replaced it${having}.`);
    this.#notTheirs = this.#last.json;
    return isKept;
  }

  #keep(json: string, text: string): void {
    const entry = wholePage(document.title.split(' · Evil')[0], this.route, JSON.parse(json), text);
    const id = `page${this.route}`;
    const had = shelf.get(id);
    const others = had ? [stateOf(had), ...(had.earlier ?? [])].filter((state) => state.json !== json) : [];
    const [, ...earlier] = withinLimits([stateOf(entry), ...others]);
    shelf.put({ ...entry, earlier, id });
  }
}
