import type { Chapter, SlideEntry } from './entry';

export interface DeckSlide extends SlideEntry {
  readonly index: number;
  readonly chapter: Chapter;
}

/** A slide's place in one lecture. */
export interface Slot {
  readonly slide: DeckSlide;
  /** The number that the class sees, counted from 1. */
  readonly number: number;
  readonly minutes: number;
  /** Minutes into the lecture. */
  readonly startsAt: number;
}

/** The chapters' slides in one list. */
export const deckOf = (chapters: readonly Chapter[]): DeckSlide[] =>
  chapters
    .flatMap((chapter) => chapter.slides.map((entry) => ({ ...entry, chapter })))
    .map((slide, index) => ({ ...slide, index }));

/** Numbers and times the slides that a lecture shows. */
export function timetable(slides: readonly DeckSlide[], minutesOf: (id: string) => number): Slot[] {
  let clock = 0;
  return slides.map((slide, i) => {
    const slot = { slide, number: i + 1, minutes: minutesOf(slide.id), startsAt: clock };
    clock += slot.minutes;
    return slot;
  });
}
