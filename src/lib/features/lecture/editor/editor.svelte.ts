import { splitDocument } from '$lib/core/document/parts';
import { InputError } from '$lib/core/input-error';
import { addPicture, picturesUsed, withNamedPictures } from '$lib/core/lecture/pictures';
import { shelf, undoing } from '$lib/kit/saving/shelf.svelte';
import { OUR_LECTURE, type Lecture } from '../lecture.svelte';
import { shelve } from '../lecture-file';
import { sourceOf } from '../lecture-work';
import type { DeckSlide } from '../slide.svelte';
import { sourcesOf, stepAt } from './slide-text';

/** Keeps the place of a slide whose text has been erased. */
const BLANK = '<!-- -->';
/** Keys that follow one another sooner than this are undone together. */
const MS_OF_A_PAUSE = 800;
const MOST_UNDONE = 100;

/** A slide, and whether the lecturer has shown or hidden it. That follows the slide when its id changes. */
interface Row {
  readonly source: string;
  readonly tick?: boolean;
}

/** What has been typed, exactly. With lines of `---` in it, it is several slides of the document. */
interface Typed {
  readonly text: string;
  readonly start: number;
  readonly count: number;
  /** The document that it is part of. */
  readonly source: string;
}

interface Snapshot {
  readonly rows: readonly Row[];
  readonly frontMatter: string;
  readonly pictures: ReadonlyMap<string, string>;
  readonly index: number;
  readonly typed?: Typed;
}

/** Changes a lecture's document, one slide at a time. */
export class LectureEditor {
  /** Why the last change was refused. */
  problem = $state<string>();

  #typed = $state.raw<Typed>();
  #past = $state.raw<readonly Snapshot[]>([]);
  #future = $state.raw<readonly Snapshot[]>([]);
  #step = $state(0);
  #typedAt = 0;
  /** Also those that no slide names just now, so that a picture can be cut from one slide and pasted into another. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  readonly #pictures = new Map<string, string>();

  constructor(readonly lecture: Lecture) {}

  get #open(): Typed {
    const { slide, source } = this.lecture;
    const typed = this.#typed;
    if (typed?.source === source && slide.index >= typed.start && slide.index < typed.start + typed.count)
      return typed;
    const text = slide.section.source;
    return { text: text === BLANK ? '' : text, start: slide.index, count: 1, source };
  }

  get text(): string {
    return this.#open.text;
  }

  /** The step on show. Unlike the slide's own, it can pass a game that nobody has finished. */
  get step(): number {
    return Math.min(this.#step, this.lecture.slide.texts.length - 1);
  }
  set step(step: number) {
    const { slide } = this.lecture;
    if (step > slide.last) slide.extend?.();
    this.#show(step);
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }
  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Starts at the step that the class was seeing. */
  begin(): void {
    this.#step = this.lecture.slide.step;
  }

  select(slide: DeckSlide): void {
    [this.#typed, this.problem, this.#typedAt] = [undefined, undefined, 0];
    this.lecture.go(slide);
    this.#show(0);
  }

  /** The user has typed in the slide's text. */
  type(text: string, caret: number): void {
    const isSameRun =
      Date.now() - this.#typedAt < MS_OF_A_PAUSE && Math.abs(text.length - this.text.length) < 3;
    this.#write(text, isSameRun);
    this.#typedAt = Date.now();
    this.follow(caret);
  }

  /** A button has changed the slide's text. */
  rewrite(text: string, caret: number): void {
    this.#write(text, false);
    this.follow(caret);
  }

  /** Shows the slide and the step at which the text at the caret appears. */
  follow(caret: number): void {
    const { text, start, count } = this.#open;
    const before = sourcesOf(text.slice(0, caret) + text.slice(caret).split('\n', 1)[0]);
    const slide = this.lecture.deck[start + Math.max(0, Math.min(before.length, count) - 1)];
    if (slide !== this.lecture.slide) this.lecture.go(slide);
    this.#show(stepAt(slide, before.at(-1) ?? '', this.step));
  }

  /** Returns the name by which the text can place it. */
  addPicture(data: string): string {
    return addPicture(this.#knownPictures(), data);
  }

  /** Puts a slide after the present one. */
  add(source: string): void {
    const at = this.lecture.slide.index + 1;
    this.#arrange((rows) => rows.toSpliced(at, 0, { source }), at);
  }

  move(from: number, to: number): void {
    if (to === from || to < 0 || to >= this.lecture.deck.length) return;
    this.#arrange((rows) => rows.toSpliced(from, 1).toSpliced(to, 0, rows[from]), to);
  }

  delete(): void {
    const { index } = this.lecture.slide;
    this.#arrange((rows) => (rows.length > 1 ? rows.toSpliced(index, 1) : [{ source: BLANK }]), index);
  }

  tick(slide: DeckSlide, isShown: boolean): void {
    this.#remember(this.#snapshot());
    this.lecture.plan.tick(slide.id, isShown);
  }

  backToOurs(): void {
    const { lecture } = this;
    this.#remember(this.#snapshot());
    const entry = shelve(lecture);
    lecture.work.showExample(() => (lecture.source = OUR_LECTURE));
    if (!entry) return;
    const text = `Your lecture is kept in My work as “${entry.name}”.`;
    shelf.notice = { text, about: lecture.work, action: undoing(() => lecture.work.take(entry)) };
  }

  undo(): void {
    const snapshot = this.#past.at(-1);
    if (!snapshot) return;
    [this.#past, this.#future] = [this.#past.slice(0, -1), [...this.#future, this.#snapshot()]];
    this.#restore(snapshot);
  }

  redo(): void {
    const snapshot = this.#future.at(-1);
    if (!snapshot) return;
    [this.#past, this.#future] = [[...this.#past, this.#snapshot()], this.#future.slice(0, -1)];
    this.#restore(snapshot);
  }

  #show(step: number): void {
    this.lecture.slide.step = this.#step = Math.max(0, step);
  }

  #knownPictures(): Map<string, string> {
    for (const [name, data] of this.lecture.parts.pictures) this.#pictures.set(name, data);
    return this.#pictures;
  }

  #snapshot(): Snapshot {
    const { deck, parts, plan, slide } = this.lecture;
    const rows = deck.map(({ id, section }) => ({
      source: section.source,
      tick: Object.hasOwn(plan.ticks, id) ? plan.ticks[id] : undefined,
    }));
    return { ...parts, rows, index: slide.index, typed: this.#open };
  }

  #remember(snapshot: Snapshot): void {
    [this.#past, this.#future, this.#typedAt] = [[...this.#past.slice(-MOST_UNDONE), snapshot], [], 0];
  }

  #write(written: string, isSameRun: boolean): void {
    const { start, count } = this.#open;
    const before = this.#snapshot();
    const pictures = this.#knownPictures();
    const text = withNamedPictures(written, pictures);
    this.#typed = { text, start, count, source: this.lecture.source };
    this.#refusing(() => {
      const typed = splitDocument(`.\n---\n${text}`);
      for (const [name, data] of typed.pictures) pictures.set(name, data);
      const sources = typed.sources.length > 1 ? typed.sources.slice(1) : [BLANK];
      const old = before.rows.slice(start, start + count);
      const rows = before.rows.toSpliced(
        start,
        count,
        ...sources.map((source, i) => ({ source, tick: old.at(i)?.tick })),
      );
      this.#commit({ ...before, rows, pictures, index: Math.min(before.index, start + sources.length - 1) });
      this.#typed = { text, start, count: sources.length, source: this.lecture.source };
      if (!isSameRun) this.#remember(before);
    });
  }

  #arrange(change: (rows: readonly Row[]) => readonly Row[], index: number): void {
    const before = this.#snapshot();
    this.#refusing(() => {
      this.#commit({ ...before, rows: change(before.rows), pictures: this.#knownPictures(), index });
      this.#remember(before);
      this.select(this.lecture.slide);
    });
  }

  #restore(snapshot: Snapshot): void {
    this.#commit(snapshot);
    [this.#typed, this.problem, this.#typedAt] = [snapshot.typed, undefined, 0];
  }

  /** Throws an InputError, and changes nothing, if the document would be too large. */
  #commit({ rows, frontMatter, pictures, index }: Snapshot): void {
    const { lecture } = this;
    const sources = rows.map(({ source }) => source);
    const source = sourceOf({ frontMatter, sources, pictures: picturesUsed({ sources, pictures }) });
    lecture.work.edit(() => (lecture.source = source));
    lecture.plan.ticks = Object.fromEntries(
      lecture.deck.flatMap(({ id }, i) => (rows[i]?.tick === undefined ? [] : [[id, rows[i].tick]])),
    );
    const slide = lecture.deck[Math.min(index, lecture.deck.length - 1)];
    if (slide !== lecture.slide) lecture.go(slide);
  }

  #refusing(change: () => void): void {
    try {
      change();
      this.problem = undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problem = `This change is not saved. ${error.message}`;
    }
  }
}
