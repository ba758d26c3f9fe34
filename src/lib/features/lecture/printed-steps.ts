/** Which steps of a slide are printed, and with which text. */
import { max, range, sort } from 'd3';
import type { Block } from '$lib/core/document/document';
import { isAsk, type DeckSlide } from './slide.svelte';

export type PrintFormat = 'slides' | 'handout' | 'handoutWithNotes';

export interface PrintedStep {
  /** The step at which the figure stands. */
  readonly step: number;
  readonly blocks: readonly Block[];
}

const isOpenQuestion = (block: Block) => block.type === 'question' && !block.explained;
const givesAnswer = (block: Block) => block.type === 'box' && /^(answer|solution|marking)$/.test(block.kind);

/** A question is a new block at each click, but keeps its options. */
const identity = (block: Block) => (block.type === 'question' ? block.options : block);

const wholeAnswer = (block: Block): Block =>
  block.type === 'question' && block.explained
    ? {
        ...block,
        explained: [...block.options.keys()].filter(
          (i) => block.options[i].isRight || block.options[i].why.length > 0,
        ),
      }
    : block;

const noAnswer = (block: Block): Block =>
  block.type === 'question' ? { ...block, explained: undefined } : block;

/**
 * Every format prints the text before it is cleared, and at its end. Full-size slides add the figure's own
 * steps. The students' handout stops at a question, since what follows would give the answer away.
 */
export function printedSteps(slide: DeckSlide, format: PrintFormat): PrintedStep[] {
  const { texts, figure } = slide;
  const ofFigure = (figure?.printedSteps ?? [Infinity]).map((step) =>
    Math.min(step, figure?.timeline.last ?? 0),
  );
  const figureEnd = max(ofFigure) ?? 0;

  const all = range(texts.length);
  const stays = (block: Block, step: number) =>
    texts[step + 1].some((next) => identity(next) === identity(block));
  const fullest = all.filter(
    (step) => step === texts.length - 1 || texts[step].some((block) => !isAsk(block) && !stays(block, step)),
  );
  const asking = all.filter((step) => texts[step].some(isOpenQuestion));

  const steps = {
    slides: [...ofFigure.filter((step) => step < figureEnd), ...asking, ...fullest],
    handout: [...fullest.filter((step) => step < (asking.at(0) ?? Infinity)), ...asking],
    handoutWithNotes: fullest,
  }[format];
  return sort(new Set(steps)).map((step) => ({
    step: Math.min(step, figureEnd),
    blocks: slide.shown(
      format === 'handout'
        ? texts[step].filter((block) => !givesAnswer(block)).map(noAnswer)
        : texts[step].map(wholeAnswer),
    ),
  }));
}
