import { range } from 'd3';
import type { Component } from 'svelte';
import { slide, type Bullet, type SlideEntry } from '$lib/kit/slides/entry';
import { Steps } from '$lib/kit/timeline/steps.svelte';
import type { ArgumentCursor } from '../argument/cursor.svelte';
import ArgumentSlide from './ArgumentSlide.svelte';

/** Step 0 is the statement, step k is line k, and the last step is the whole proof. */
class ArgumentSteps extends Steps {
  constructor(private readonly cursor: ArgumentCursor) {
    super(cursor.argument.lines.length + 1);
  }

  override get step(): number {
    return super.step;
  }
  override set step(step: number) {
    super.step = step;
    this.cursor.step = Math.max(0, step - 1);
  }

  forget(): void {
    this.cursor.ownPicks = [];
  }
}

interface Options extends Pick<SlideEntry, 'notes' | 'explore'> {
  cursor: ArgumentCursor;
  /** The terms that the statement and the lines use. */
  recall: readonly Bullet[];
  /** Changes when the example is replaced by another drawing. */
  edition?: () => unknown;
  /** For an argument whose lines have no scene. */
  picture?: Component<{ cursor: ArgumentCursor }>;
}

/** The slide that proves an argument. It takes the argument's id. */
export function argumentSlide({ notes, explore, ...props }: Options): SlideEntry {
  const { id, title, tag, lines } = props.cursor.argument;
  const timeline = new ArgumentSteps(props.cursor);
  return slide({
    id,
    title,
    tag,
    timeline,
    view: ArgumentSlide,
    props,
    printedSteps: range(timeline.last + 1),
    handoutSteps: [lines.length, timeline.last],
    notes,
    explore,
  });
}
