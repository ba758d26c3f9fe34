import { sum } from 'd3';
import * as v from 'valibot';
import { counted } from '$lib/core/prose';
import { Index } from '$lib/core/saved/parts';
import { requireFit } from '$lib/core/saved/file';
import { GraphSlides } from '$lib/features/dominating-set';
import { GreedySlides } from '$lib/features/greedy';
import { LanguageSlides } from '$lib/features/languages';
import { WordleSlides } from '$lib/features/wordle';
import { deckOf, timetable, type DeckSlide, type Slot } from '$lib/kit/slides/deck';
import { field, restoreWhole, saved } from '$lib/kit/saving/saved';
import { advance, canAdvance, retreat, type Timeline } from '$lib/kit/timeline/timeline';
import { chaptersOf } from './chapters';
import { LecturePlan } from './plan.svelte';
import { ROUTE_LENGTHS, type RouteLength } from './routes';

interface Place {
  slide: string;
  step: number;
  route: RouteLength;
  ticks: Record<string, boolean>;
}

/**
 * The lecture's current slide and step. Each slide has its own timeline, which rests at its start while it
 * is not shown.
 */
export class Lecture {
  readonly greedy = new GreedySlides();
  readonly graph = new GraphSlides();
  readonly wordle = new WordleSlides();
  readonly languages = new LanguageSlides(this.graph.reduction);
  readonly plan = new LecturePlan();

  /** Every slide, whether the plan shows it or not. */
  readonly deck = deckOf(chaptersOf(this, () => this.startAfresh()));
  readonly #queries = [this.greedy, this.graph, this.wordle, this.languages].flatMap((part) => [
    ...part.queries,
  ]);
  #slide = $state.raw(this.deck[0]);

  /** The slides that the plan includes. */
  readonly chosen = $derived(this.#timetable(({ id }) => this.plan.shows(id)));
  /** The slides that the plan includes, and the current slide even if the plan leaves it out. */
  readonly running = $derived(this.#timetable((slide) => slide === this.#slide || this.plan.shows(slide.id)));
  readonly minutes = $derived(sum(this.chosen, ({ minutes }) => minutes));

  readonly saved = saved(
    this,
    {
      // By id, so that a link still finds its slide when others are added or moved.
      slide: field(v.string(), () => this.slide.id),
      step: field(Index, () => this.timeline.step),
      route: field(v.picklist(ROUTE_LENGTHS), () => this.plan.route),
      ticks: field(v.record(v.string(), v.boolean()), () => this.plan.ticks),
      greedy: this.greedy.saved,
      graph: this.graph.saved,
      sisters: this.wordle.saved,
    },
    {
      after: (place) => this.#goTo(place),
      describe: () => {
        const { length } = Object.keys(this.plan.ticks);
        return length > 0 && `${counted(length, 'slide')} hidden or added`;
      },
    },
  );

  get slide(): DeckSlide {
    return this.#slide;
  }
  get slot(): Slot {
    return this.running[this.running.findIndex(({ slide }) => slide === this.#slide)];
  }
  get timeline(): Timeline {
    return this.#slide.timeline;
  }

  get isAtEnd(): boolean {
    return this.slot.number === this.running.length && !canAdvance(this.timeline);
  }

  /** Computes every slide's values in advance, so that no slide keeps the class waiting and all can be printed. */
  connect(): void {
    for (const query of this.#queries) query.connect();
    this.wordle.connect();
  }

  get isSolving(): boolean {
    return this.#queries.some(({ status }) => status === 'running') || this.wordle.awaitsSetter;
  }

  go(slide: DeckSlide, to: 'start' | 'end' = 'start'): void {
    this.timeline.step = 0;
    this.#slide = slide;
    this.timeline.step = to === 'end' ? this.timeline.last : 0;
  }

  /** Goes to the slide after or before, and stays put if there is none. */
  skip(direction: number, to?: 'start' | 'end'): void {
    const slot: Slot | undefined = this.running[this.slot.number - 1 + direction];
    if (slot) this.go(slot.slide, to);
  }

  next(): void {
    if (canAdvance(this.timeline)) advance(this.timeline);
    else this.skip(1);
  }

  back(): void {
    const { timeline } = this;
    if (timeline.step === 0) return this.skip(-1, 'end');
    retreat(timeline);
    // Going back to the first step drops the class's moves, so that a clicker alone can return to the prepared game.
    if (timeline.step === 0) timeline.forget?.();
  }

  /** Forgets every move of a rehearsal or an earlier class, and keeps the graph and the plan. */
  startAfresh(): void {
    const fresh = new Lecture();
    fresh.graph.use(this.graph.reduction.drawing);
    fresh.plan.route = this.plan.route;
    fresh.plan.ticks = this.plan.ticks;
    restoreWhole(this.saved, fresh.saved.save());
  }

  #timetable(isShown: (slide: DeckSlide) => boolean): Slot[] {
    return timetable(this.deck.filter(isShown), (id) => this.plan.minutesOf(id));
  }

  #goTo({ slide, step, route, ticks }: Place): void {
    const index = this.deck.findIndex(({ id }) => id === slide);
    requireFit(index >= 0, 'the slide');
    this.plan.route = route;
    this.plan.ticks = ticks;
    this.go(this.deck[index]);
    this.timeline.step = step;
  }
}
