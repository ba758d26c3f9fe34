/** A part of some state that can hold the user's own work, and that keeps it on the shelf. */
import { untrack } from 'svelte';
import { stateOf, type Entry, type EntryState, type Preview } from '$lib/core/saved/entry';
import type { Attachments } from './attachments';
import { restoreWhole, type Place, type SavedForm } from './saved';
import { shelf, undoing, type ShelfEntry } from './shelf.svelte';

/** A kind of work, supplied by the feature that knows its subject. */
export interface WorkKind<Content> {
  /** What it is called in a sentence. Entries hold this, so never change it. */
  readonly noun: string;
  /** Whether there is nothing of the user's in it: it is blank, or comes with the site. */
  isExample(content: Content): boolean;
  preview(content: Content): Preview;
  /** Its first name on the shelf, if "My graph" and the like will not do. */
  name?(content: Content): string | undefined;
}

type Change = 'edit' | 'example' | 'new';

/**
 * The user's work is shelved as it is made, and an entry keeps what any change removes from it. `edit`, `bringIn`
 * and `showExample` therefore decide only how the shelf is arranged, and never what can be had back. A change
 * made without them starts a new entry.
 */
export class Piece<Content = unknown> {
  /** The pieces of the open page. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  static readonly onPage = new Set<Piece>();

  /** A copy of some state, such as a slide's, has no place and shelves nothing. */
  place?: Place;

  readonly #json = $derived.by(() => JSON.stringify(this.form.save()));
  #seen?: string;
  /** The entry of what it holds, if that is the user's own. */
  #entry?: ShelfEntry;
  /** Edits rewrite only an entry that they began, so two tabs never write to the same one. */
  #mayRewrite = false;
  /** What a link or a search brought. If the user edits it, it becomes the original of the new entry. */
  #unshelved?: EntryState;
  #isChanging = false;
  #letGo?: () => void;

  /** `form` reads and writes the work alone, in the form that all pieces of this kind share. */
  constructor(
    readonly kind: WorkKind<Content>,
    private readonly form: Omit<SavedForm, 'save'> & { save(): NoInfer<Content> },
    private readonly attachments?: Attachments,
  ) {}

  /** Shelves its work until the returned function is called. `pageState` does this for the pieces of a saved form. */
  keepAt(place: Place): () => void {
    // A page that shares this state may not have let go yet.
    this.#letGo?.();
    untrack(() => this.#follow('example'));
    this.place = place;
    Piece.onPage.add(this);
    const stopFollowing = $effect.root(() => {
      $effect(() => (void this.#json, this.catchUp()));
    });
    const letGo = () => {
      if (this.#letGo !== letGo) return;
      stopFollowing();
      Piece.onPage.delete(this);
      this.place = this.#letGo = undefined;
    };
    return (this.#letGo = letGo);
  }

  /** Shelves a change now, without waiting for effects to run. */
  catchUp(): void {
    untrack(() => this.#follow('new'));
  }

  /** The user changes the work, and its entry follows. */
  edit<Result>(change: () => Result): Result {
    return this.#during(change, 'edit');
  }

  /** Something that the user did not make comes in, such as a search result. It is shelved once it is edited. */
  showExample<Result>(change: () => Result): Result {
    return this.#during(change, 'example');
  }

  /** Something of the user's comes in, such as a file. */
  bringIn<Result>(change: () => Result, name?: string): Result {
    return this.#during(change, 'new', name);
  }

  /** Throws an InputError, and changes nothing, if the entry does not fit here. */
  take({ json, name, attached }: Pick<Entry, 'json' | 'name' | 'attached'>): void {
    this.attachments?.add(attached);
    this.bringIn(() => restoreWhole(this.form, JSON.parse(json)), name);
  }

  /** What it holds as an entry, unless that is an example. */
  asEntry({ route, path }: Place, name?: string): Entry | undefined {
    const { kind } = this;
    const content = this.form.save();
    if (kind.isExample(content)) return undefined;
    name ??= kind.name?.(content) ?? `My ${kind.noun}`;
    const preview = kind.preview(content);
    // The original of an edited example may have parts that the edit removed.
    const attached = this.attachments && {
      attached: this.attachments.usedBy(this.#json + (this.#unshelved?.json ?? '')),
    };
    return { kind: kind.noun, name, date: Date.now(), preview, route, path, json: this.#json, ...attached };
  }

  /** The user has deleted this entry, so it must not come back when the page moves on. */
  forget(id: string): void {
    if (this.#entry?.id === id) [this.#entry, this.#mayRewrite] = [undefined, false];
  }

  #during<Result>(change: () => Result, how: Change, name?: string): Result {
    if (!this.place || this.#isChanging) return change();
    this.catchUp();
    this.#isChanging = true;
    try {
      return change();
    } finally {
      this.#isChanging = false;
      untrack(() => this.#follow(how, name));
    }
  }

  #follow(how: Change, name?: string): void {
    if (this.#json === this.#seen) return;
    this.#seen = this.#json;
    const before = this.#entry;
    const shelved = shelf.find(this.kind.noun, this.#json);
    const present = shelved ? undefined : this.place && this.asEntry(this.place, name);
    const made = how === 'example' ? undefined : present;
    const rewritten = how === 'edit' && this.#mayRewrite && before && shelf.get(before.id);

    if (!made) this.#entry = shelved;
    else if (rewritten) this.#entry = shelf.revise(rewritten, made);
    else if (how === 'new') this.#entry = shelf.add({ ...made, isOriginal: true });
    else this.#entry = shelf.add({ ...made, earlier: this.#unshelved && [this.#unshelved] });
    this.#mayRewrite = made !== undefined;

    if (how === 'example') this.#unshelved = present && { ...stateOf(present), isOriginal: true };
    else if (made || how === 'new') this.#unshelved = undefined;

    if (this.#entry && shelf.notice?.about === this && how !== 'edit') shelf.notice = undefined;
    // Another tab may have edited or deleted the entry since, so it is added again.
    if (before && how !== 'edit' && this.place) this.#announce(shelf.add(before));
  }

  #announce(entry: ShelfEntry): void {
    shelf.notice = {
      text: `Your ${entry.kind} was replaced. It is kept in My work as “${entry.name}”.`,
      about: this,
      action: undoing(() => this.take(entry)),
    };
  }
}
