import { sum } from 'd3';
import { untrack } from 'svelte';
import * as v from 'valibot';
import type { Section } from '$lib/core/document/document';
import { splitDocument, type DocumentParts } from '$lib/core/document/parts';
import { readSection, readSections } from '$lib/core/document/read';
import { counted } from '$lib/core/prose';
import { requireFit } from '$lib/core/saved/file';
import { Index } from '$lib/core/saved/parts';
import { graphFigures, GraphSlides, graphValues } from '$lib/features/dominating-set';
import { greedyFigures, GreedySlides } from '$lib/features/greedy';
import { languageFigures } from '$lib/features/languages';
import { SAT_FIGURES } from '$lib/features/sat';
import type { FigureKind, Search } from '$lib/features/slides';
import { wordleFigures, WordleSlides } from '$lib/features/wordle';
import { field, holding, restoreWhole, saved, type SavedForm, type Source } from '$lib/kit/saving/saved';
import { advance, canAdvance, retreat, type Timeline } from '$lib/kit/timeline/timeline';
import { ClassClock } from './class-clock.svelte';
import { DeckBuilder, timetable, type Slot } from './deck';
import OUR_LECTURE from './lecture.md?raw';
import { lecturePiece, SavedSource, sourceForLink, wholeSource } from './lecture-work';
import { LecturePlan } from './plan.svelte';
import type { DeckSlide } from './slide.svelte';

export { OUR_LECTURE };

/** Stands in for the slides of an empty document, so that there is always a slide to show. */
const NO_SLIDES =
  '# No slides yet\n\n<!-- minutes: 0 -->\n\nA slide begins with a heading, such as `# My first slide`.';

interface Place {
  slide: string;
  step: number;
  route: number;
  ticks: Record<string, boolean>;
}

const haveSameItems = <T>(a: readonly T[], b: readonly T[]) =>
  a.length === b.length && a.every((item, i) => item === b[i]);

/** A lecture's document, and the slide and step on show. Every other slide rests at its start. */
export class Lecture {
  readonly greedy = new GreedySlides();
  readonly graph = new GraphSlides();
  readonly wordle = new WordleSlides();

  /** Every figure that a slide can place. */
  readonly figures: readonly FigureKind[] = [
    ...graphFigures(this.graph),
    ...greedyFigures(this.greedy),
    ...SAT_FIGURES,
    ...wordleFigures(this.wordle),
    ...languageFigures(this.graph),
  ];
  readonly #builder = new DeckBuilder(this.figures, graphValues(this.graph.chosen));

  #source = $state('');
  #parts = $state.raw(splitDocument(''));
  #deck = $state.raw<readonly DeckSlide[]>([]);
  #index = $state(0);
  #searches = $state.raw<readonly Search[]>([]);

  /** The parts whose whole state is the class's moves, each with its state before any move. */
  readonly #played = [this.greedy.saved, this.wordle.saved].map((form: SavedForm) => ({
    form,
    unplayed: JSON.stringify(form.save()),
  }));

  readonly clock = new ClassClock();
  /** Whether the key B is a guess. Otherwise it blanks the screen, since that is what a clicker means by it. */
  typesGuesses = $state(false);

  readonly plan = new LecturePlan(() => this.#deck);
  /** The slides that the plan includes. */
  readonly chosen = $derived(this.#timetable(({ id }) => this.plan.shows(id)));
  /** The slides that the plan includes, and the current slide even if the plan leaves it out. */
  readonly running = $derived(this.#timetable((slide) => slide === this.slide || this.plan.shows(slide.id)));
  readonly minutes = $derived(sum(this.chosen, ({ minutes }) => minutes));

  /** The document, as work for the shelf. */
  readonly work = lecturePiece(this);

  readonly saved = saved(
    this,
    {
      source: holding(
        field(
          v.optional(SavedSource),
          () => (this.source === OUR_LECTURE ? undefined : this.source),
          (source = OUR_LECTURE) => (this.source = wholeSource(source)),
        ),
        { lecture: this.work },
      ),
      // By id, so that a link still finds its slide when others are added or moved.
      slide: field(v.string(), () => this.slide.id),
      step: field(Index, () => this.slide.step),
      route: field(Index, () => this.plan.route),
      ticks: field(v.record(v.string(), v.boolean()), () => this.plan.ticks),
      typesGuesses: field(
        v.optional(v.boolean()),
        () => this.typesGuesses || undefined,
        (typesGuesses = false) => (this.typesGuesses = typesGuesses),
      ),
      greedy: this.greedy.saved,
      graph: this.graph.saved,
      sisters: this.wordle.saved,
    },
    {
      after: (place, source) => this.#goTo(place, source),
      describe: () => {
        const { length } = Object.keys(this.plan.ticks);
        const slides = length > 0 && `${counted(length, 'slide')} hidden or added`;
        return [this.#hasMoves && 'the class’s moves', slides].filter(Boolean).join(' and ');
      },
    },
  );

  constructor(source = OUR_LECTURE) {
    this.source = source;
    this.saved.onScreen = () => ({ ...this.saved.save(), source: sourceForLink(this) });
  }

  /** The document's Markdown. */
  get source(): string {
    return this.#source;
  }
  /** Keeps the slide and the step. Throws an InputError, and changes nothing, if the document is too large. */
  set source(source: string) {
    untrack(() => {
      const parts = splitDocument(source);
      const shown: DeckSlide | undefined = this.slide;
      const step = shown?.step ?? 0;
      const sections = this.#sectionsOf(parts);
      // Under a root of its own, or a new figure's derived values would stop with the effect that set the source.
      $effect.root(() => void (this.#deck = this.#builder.build(sections)));
      [this.#source, this.#parts] = [source, parts];

      // A slide's id follows its heading unless it is set, so a slide that has lost its id keeps its place.
      const index = this.#deck.findIndex(({ id }) => id === shown?.id);
      this.#index = index >= 0 ? index : Math.min(this.#index, this.#deck.length - 1);
      if (shown && shown !== this.slide) {
        if (shown.figure !== this.slide.figure) shown.step = 0;
        this.slide.step = step;
      }

      const ofFigures = this.#deck.flatMap(({ figure }) => figure?.searches ?? []);
      const searches = [...this.graph.chosen.searches, ...ofFigures].filter(
        (one, i, all) => all.indexOf(one) === i,
      );
      if (!haveSameItems(searches, this.#searches)) this.#searches = searches;
    });
  }

  /** The document, cut into the parts that are edited one at a time. */
  get parts(): DocumentParts {
    return this.#parts;
  }
  /** Every slide, whether the plan shows it or not. There is always at least one. */
  get deck(): readonly DeckSlide[] {
    return this.#deck;
  }
  get slide(): DeckSlide {
    return this.#deck[this.#index];
  }
  get slot(): Slot {
    return this.running[this.running.findIndex(({ slide }) => slide === this.slide)];
  }
  get timeline(): Timeline {
    return this.slide;
  }

  get isAtEnd(): boolean {
    return this.slot.number === this.running.length && !canAdvance(this.slide);
  }

  /** Computes every slide's values in advance, so that no slide keeps the class waiting and all can be printed. */
  connect(): void {
    $effect(() => {
      for (const search of this.#searches) search.connect();
    });
  }

  get isSolving(): boolean {
    return this.#searches.some(({ status }) => status === 'running');
  }

  /** Jumps to a slide. A jump from the last slide follows a lecture that is over, so it begins a new class. */
  go(slide: DeckSlide, to?: 'start' | 'end'): void {
    if (slide !== this.slide && this.slide === this.chosen.at(-1)?.slide) this.forgetClass();
    this.#turnTo(slide, to);
  }

  /** Goes to the slide after or before, and stays put if there is none. */
  skip(direction: number, to?: 'start' | 'end'): void {
    const slot: Slot | undefined = this.running[this.slot.number - 1 + direction];
    if (slot) this.#turnTo(slot.slide, to);
  }

  next(): void {
    if (canAdvance(this.slide)) advance(this.slide);
    else this.skip(1);
  }

  back(): void {
    const { slide } = this;
    if (slide.step === 0) return this.skip(-1, 'end');
    retreat(slide);
    // Going back to the first step drops the class's moves, so that a clicker alone can return to the prepared game.
    if (slide.step > 0) return;
    if (slide === this.#first) this.forgetClass();
    else slide.forget();
  }

  /** Forgets the moves and the clock of a rehearsal or an earlier class, and returns to the start of the slide. */
  forgetClass(): void {
    for (const { form, unplayed } of this.#changed) restoreWhole(form, JSON.parse(unplayed));
    this.graph.forgetMoves();
    this.slide.step = 0;
    this.clock.stop();
  }

  /** Goes to the first slide, with no moves made. */
  startAfresh(): void {
    this.#turnTo(this.#first);
  }

  /** Shows a place that was saved or reported, and so forgets nothing. */
  protected showStep(id: string, step: number): void {
    const index = this.deck.findIndex((slide) => slide.id === id);
    requireFit(index >= 0, 'the slide');
    this.#show(this.deck[index]);
    this.slide.step = step;
  }

  get #first(): DeckSlide {
    return this.chosen.at(0)?.slide ?? this.deck[0];
  }
  get #changed() {
    return this.#played.filter(({ form, unplayed }) => JSON.stringify(form.save()) !== unplayed);
  }
  get #hasMoves(): boolean {
    return this.graph.hasMoves || this.#changed.length > 0;
  }

  /** Every class begins on the first slide, so no move outlasts a visit to it. */
  #turnTo(slide: DeckSlide, to: 'start' | 'end' = 'start'): void {
    // A link may hold moves on a title slide. Any other first slide may have today's game on it.
    const isTitle = (one: DeckSlide) =>
      one === this.#first && one.settings.isTitle && !one.figure?.timeline.last;
    if (isTitle(this.slide) || isTitle(slide) || (slide === this.#first && to === 'start'))
      this.forgetClass();
    this.#show(slide, to);
  }

  #show(slide: DeckSlide, to?: 'start' | 'end'): void {
    this.slide.step = 0;
    this.#index = slide.index;
    if (to === 'end') this.slide.showEnd();
    else this.slide.step = 0;
  }

  #sectionsOf(parts: DocumentParts): Section[] {
    if (parts.sources.length === 0) return [readSection(NO_SLIDES)];
    const hasSamePictures = haveSameItems([...parts.pictures].flat(), [...this.#parts.pictures].flat());
    return readSections(parts, hasSamePictures ? this.#deck.map(({ section }) => section) : []);
  }

  #timetable(isShown: (slide: DeckSlide) => boolean): Slot[] {
    return timetable(this.deck.filter(isShown), (slide) => this.plan.minutesOf(slide));
  }

  #goTo({ slide, step, route, ticks }: Place, source?: Source): void {
    this.showStep(slide, step);
    this.plan.route = route;
    this.plan.ticks = ticks;
    if (source === 'draft') this.clock.recall();
    else if (source) this.clock.reset();
  }
}
