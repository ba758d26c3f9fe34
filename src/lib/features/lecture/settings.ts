/** What the settings in a slide's comment mean to a lecture. */
import { mistake, type Mistake, type Section } from '$lib/core/document/document';

/** For a slide that does not say how long it takes. */
const USUAL_MINUTES = 2;
const MINUTES = /^\d{1,3}$/;
const ROUTE = /^([1-9]\d{0,2})\s*(?:\(\s*(\d{1,3})\s*\))?$/;

export interface SlideSettings {
  readonly minutes: number;
  /** Its minutes in each route that takes it, by the route's length. Undefined if every route takes it. */
  readonly routes?: ReadonlyMap<number, number>;
  readonly isTitle: boolean;
  /** Whether the proof has a gap without it. */
  readonly isEssential: boolean;
  readonly mistakes: readonly Mistake[];
}

/** A setting that cannot be read counts as not given, so that a slip of the pen never hides a slide. */
export function readSettings(settings: Section['settings']): SlideSettings {
  const mistakes: Mistake[] = [];
  function read(name: keyof typeof settings, isValid: (text: string) => boolean, advice: string) {
    const text = settings[name]?.toLowerCase();
    if (text === undefined || isValid(text)) return text;
    mistakes.push(mistake(`“${name}: ${settings[name]}” cannot be read. ${advice}`));
    return undefined;
  }

  const minutes = Number(
    read('minutes', (text) => MINUTES.test(text), 'Give a whole number, as in “minutes: 2”.') ??
      USUAL_MINUTES,
  );
  const partsOf = (text: string) =>
    text === 'none' ? [] : text.split(',').map((part) => ROUTE.exec(part.trim()));
  const routes = read(
    'routes',
    (text) => !partsOf(text).includes(null),
    'Give the length of each route that takes this slide, as in “routes: 25, 50”, or write “none”.',
  );
  const timed = (parts: ReturnType<typeof partsOf>) =>
    new Map(parts.map((part) => [Number(part?.[1]), Number(part?.[2] ?? minutes)]));
  return {
    minutes,
    routes: routes === undefined ? undefined : timed(partsOf(routes)),
    isTitle: read('layout', (text) => text === 'title', 'The only layout is “title”.') !== undefined,
    isEssential: read('essential', (text) => /^(yes|no)$/.test(text), 'Write “yes” or “no”.') === 'yes',
    mistakes,
  };
}
