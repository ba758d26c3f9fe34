import { least, sort, union } from 'd3';
import type { DeckSlide } from './slide.svelte';

const USUAL_ROUTE = 50;

/** Which slides a lecture shows: a route, and the lecturer's own changes to it. */
export class LecturePlan {
  #wanted = $state(USUAL_ROUTE);
  /** Slides that are shown or hidden whatever the route says, by id. */
  ticks = $state.raw<Readonly<Record<string, boolean>>>({});

  /** The lengths of the routes that the slides name. There may be none. */
  readonly routes = $derived.by(() =>
    sort(union(...this.deck().map(({ settings }) => settings.routes?.keys() ?? []))),
  );

  constructor(private readonly deck: () => readonly DeckSlide[]) {}

  /** If the document has no route of the length that was chosen, this is the nearest. */
  get route(): number {
    return least(this.routes, (route) => Math.abs(route - this.#wanted)) ?? this.#wanted;
  }
  /** Choosing another route drops the lecturer's changes, so that the lecture lasts as long as the route says. */
  set route(route: number) {
    if (route !== this.route) this.ticks = {};
    this.#wanted = route;
  }

  shows(id: string): boolean {
    return Object.hasOwn(this.ticks, id) ? this.ticks[id] : this.#takes(id);
  }

  tick(id: string, isShown: boolean): void {
    const ticks = Object.entries({ ...this.ticks, [id]: isShown });
    this.ticks = Object.fromEntries(ticks.filter(([slide, shown]) => shown !== this.#takes(slide)));
  }

  minutesOf({ settings }: DeckSlide): number {
    return settings.routes?.get(this.route) ?? settings.minutes;
  }

  #takes(id: string): boolean {
    const slide = this.deck().find((other) => other.id === id);
    return slide?.settings.routes?.has(this.route) ?? true;
  }
}
