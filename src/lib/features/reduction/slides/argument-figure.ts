import { range } from 'd3';
import type { ComponentProps } from 'svelte';
import { liveFigure, type FigureProps, type LiveFigure } from '$lib/features/slides';
import { Steps } from '$lib/kit/timeline/steps.svelte';
import type { ArgumentCursor } from '../argument/cursor.svelte';
import ArgumentSlide from './ArgumentSlide.svelte';

/** Step 0 is the statement. Each line then takes two steps, so that the class can give its reason first. */
class ArgumentSteps extends Steps {
  constructor(private readonly cursor: ArgumentCursor) {
    super(2 * cursor.argument.lines.length);
  }

  override get step(): number {
    return super.step;
  }
  override set step(step: number) {
    super.step = step;
    this.cursor.step = Math.max(0, Math.ceil(step / 2) - 1);
  }

  forget(): void {
    this.cursor.ownPicks = [];
  }
}

type Options = Omit<ComponentProps<typeof ArgumentSlide>, keyof FigureProps> &
  Pick<LiveFigure, 'explore' | 'values'>;

/** The figure that proves an argument. */
export function argumentFigure({ explore, values, ...props }: Options): LiveFigure {
  const timeline = new ArgumentSteps(props.cursor);
  return liveFigure({
    timeline,
    view: ArgumentSlide,
    props,
    values,
    argument: props.cursor.argument,
    printedSteps: range(0, timeline.last + 1, 2),
    explore,
  });
}
