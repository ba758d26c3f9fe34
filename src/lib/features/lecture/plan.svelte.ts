import { ROUTES, type RouteLength } from './routes';

/** The minutes for a slide that no route gives a time. */
const USUAL_MINUTES = 3;

/** Which slides a lecture shows: a route, and the lecturer's own changes to it. */
export class LecturePlan {
  #route = $state<RouteLength>(50);
  /** Slides that are shown or hidden whatever the route says, by id. */
  ticks = $state.raw<Readonly<Record<string, boolean>>>({});

  get route(): RouteLength {
    return this.#route;
  }
  /** Choosing another route drops the lecturer's changes, so that the lecture lasts as long as the route says. */
  set route(route: RouteLength) {
    if (route === this.#route) return;
    this.#route = route;
    this.ticks = {};
  }

  shows(id: string): boolean {
    return this.ticks[id] ?? id in ROUTES[this.#route];
  }

  tick(id: string, isShown: boolean): void {
    const ticks = Object.entries({ ...this.ticks, [id]: isShown });
    const route = ROUTES[this.#route];
    this.ticks = Object.fromEntries(ticks.filter(([slide, shown]) => shown !== slide in route));
  }

  minutesOf(id: string): number {
    return ROUTES[this.#route][id] ?? ROUTES[75][id] ?? USUAL_MINUTES;
  }
}
