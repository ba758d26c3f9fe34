import { mistake, type Mistake, type PlacedFigure, type Section } from '$lib/core/document/document';
import type { FigureKind, LiveFigure, ValueKind } from '$lib/features/slides';
import { lookUpFigure } from './placing';
import { DeckSlide } from './slide.svelte';

/** A slide's place in one lecture. */
export interface Slot {
  readonly slide: DeckSlide;
  /** The number that the class sees, counted from 1. */
  readonly number: number;
  readonly minutes: number;
  /** Minutes into the lecture. */
  readonly startsAt: number;
}

/** Makes slides of sections. A figure or a slide that an edit has left alone stays the same object. */
export class DeckBuilder {
  #figures = new Map<string, LiveFigure>();
  #slides: readonly DeckSlide[] = [];

  /** `values` serve the slides whose figure has none of its own. */
  constructor(
    private readonly catalogue: readonly FigureKind[],
    private readonly values: readonly ValueKind[],
  ) {}

  build(sections: readonly Section[]): readonly DeckSlide[] {
    const figures = new Map<string, LiveFigure>();
    let chapter = '';
    this.#slides = sections.map((section, index) => {
      chapter = section.settings.chapter ?? chapter;
      const [placed, ...more] = section.blocks.filter((block) => block.type === 'figure');
      const mistakes: Mistake[] = more.length > 0 ? [mistake('A slide can have only one figure.')] : [];
      let figure: LiveFigure | undefined;
      try {
        figure = placed && this.#place(placed, figures);
      } catch (error) {
        mistakes.push(mistake((error as Error).message));
      }
      const before: DeckSlide | undefined = this.#slides[index];
      if (before?.section === section && before.chapter === chapter && before.figure === figure)
        return before;
      return new DeckSlide({
        section,
        index,
        chapter,
        figure,
        mistakes,
        values: figure?.values ?? this.values,
      });
    });
    this.#figures = figures;
    return this.#slides;
  }

  #place(placed: PlacedFigure, figures: Map<string, LiveFigure>): LiveFigure {
    const { kind, options } = lookUpFigure(this.catalogue, placed);
    let key = JSON.stringify([kind.name, options]);
    while (figures.has(key)) key += ' again';
    const figure = this.#figures.get(key) ?? kind.place(options);
    figures.set(key, figure);
    return figure;
  }
}

/** Numbers and times the slides that a lecture shows. */
export function timetable(slides: readonly DeckSlide[], minutesOf: (slide: DeckSlide) => number): Slot[] {
  let clock = 0;
  return slides.map((slide, i) => {
    const slot = { slide, number: i + 1, minutes: minutesOf(slide), startsAt: clock };
    clock += slot.minutes;
    return slot;
  });
}
