import type { Block, Inline, Mistake, Section } from '$lib/core/document/document';
import { textAtEachStep } from '$lib/core/document/steps';
import { filled, filledInlines, textOf, type Values } from '$lib/core/document/values';
import { definitions } from '$lib/features/document';
import type { LiveFigure, ValueKind } from '$lib/features/slides';
import type { Timeline } from '$lib/kit/timeline/timeline';
import { readSettings, type SlideSettings } from './settings';

/** An "Ask" leaves at the next click, which answers it. Above the options of a question, it stays. */
const withoutOldAsks = (steps: readonly Block[][]): Block[][] =>
  steps.map((blocks, step) =>
    step === 0 || blocks.some(({ type }) => type === 'question')
      ? blocks
      : blocks.filter((block) => !(isAsk(block) && steps[step - 1].includes(block))),
  );

export const isAsk = (block: Block): boolean => block.type === 'box' && block.kind === 'ask';

export interface SlideParts {
  readonly section: Section;
  /** Its place in the document, from 0. */
  readonly index: number;
  readonly chapter: string;
  readonly figure?: LiveFigure;
  /** What went wrong in placing its figure. */
  readonly mistakes: readonly Mistake[];
  /** The values that its text may use. */
  readonly values: readonly ValueKind[];
}

/**
 * A section of the document, with its figure and its values. Text and figure move together, a step at each
 * click. The class can move the figure too, so the figure's step leads while it has steps left.
 */
export class DeckSlide implements Timeline {
  readonly section: Section;
  readonly id: string;
  readonly index: number;
  readonly chapter: string;
  readonly figure?: LiveFigure;
  readonly values: readonly ValueKind[];
  readonly settings: SlideSettings;
  readonly #mistakes: readonly Mistake[];
  readonly #values: Values;
  /** The clicks since the figure's last step. */
  #beyond = $state(0);

  constructor({ section, index, chapter, figure, mistakes, values }: SlideParts) {
    [this.section, this.id, this.index, this.chapter] = [section, section.id, index, chapter];
    [this.figure, this.values] = [figure, values];
    this.settings = readSettings(section.settings);
    this.#mistakes = [...this.settings.mistakes, ...mistakes];
    this.#values = {
      ...definitions,
      ...Object.fromEntries(values.map(({ name, compute }) => [name, compute])),
    };
  }

  /** Its heading, with the values filled in. */
  get heading(): Inline[] {
    return filledInlines(this.section.title, this.#values);
  }
  /** Its heading as plain text. */
  get title(): string {
    return textOf(this.heading) || 'Untitled';
  }
  get notes(): Block[] {
    return filled(this.section.notes, this.#values);
  }

  get #figureLast(): number {
    return this.figure?.timeline.last ?? 0;
  }

  /** The text at each step, with its values not yet filled in. A block that stays is the same object. */
  get texts(): Block[][] {
    return withoutOldAsks(textAtEachStep(this.section.blocks, this.#figureLast));
  }

  /** Some of its text as it is shown: under the slide's mistakes, and with the values filled in. */
  shown(text: readonly Block[] = this.texts[this.step]): Block[] {
    return [...this.#mistakes, ...filled(text, this.#values)];
  }

  get last(): number {
    return this.extend ? this.#figureLast : this.texts.length - 1;
  }
  get step(): number {
    const step = this.figure?.timeline.step ?? 0;
    return step < this.#figureLast ? step : Math.min(step + this.#beyond, this.last);
  }
  set step(step: number) {
    if (this.figure) this.figure.timeline.step = step;
    this.#beyond = Math.max(0, step - this.#figureLast);
  }
  get extend(): Timeline['extend'] {
    return this.figure?.timeline.extend;
  }
  /** A game is known to be over only at its last step, and only then does the text after it count. */
  showEnd(): void {
    this.step = this.#figureLast;
    this.step = this.last;
  }
  forget(): void {
    this.figure?.timeline.forget?.();
  }
}
