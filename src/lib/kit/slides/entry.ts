import type { Component } from 'svelte';
import { Steps } from '../timeline/steps.svelte';
import type { Timeline } from '../timeline/timeline';

/** What every slide's view is told, besides the props of its entry. */
export interface SlideProps {
  step: number;
  last: number;
  /** In print, a slide states its result whatever step it shows. */
  isRevealed: boolean;
}

/** A term and what it means. In both, `$…$` is a formula. */
export type Bullet = readonly [term: string, text: string];

/** Everything about one slide. */
export interface SlideEntry {
  /** Links hold this and not the slide's number, so it must never change. */
  readonly id: string;
  readonly title: string;
  /** Its result's number in the paper. */
  readonly tag?: string;
  /** Why the slide shows its own graph, and not the one chosen for the lecture. */
  readonly ownGraph?: string;
  /** What Next and Back move through. */
  readonly timeline: Timeline;
  readonly view: Component<SlideProps>;
  /** The state that the view needs. */
  readonly props: object;
  /** The steps that each get a printed page, where the last is not enough. Infinity stands for the last. */
  readonly printedSteps?: readonly number[];
  /** The steps that the handout prints. By default it prints the last of `printedSteps`. */
  readonly handoutSteps?: readonly number[];
  /** Its first step asks something that the later slides give away, so the overview hides their pictures. */
  readonly hidesLaterSlides?: boolean;
  /** Advice on delivery, with this example's answers. The argument itself belongs on the slide. */
  readonly notes: () => string[];
  /** The page that takes the slide's example further, and its state. */
  readonly explore: (step: number) => [route: string, state: unknown];
}

export interface Chapter {
  readonly name: string;
  readonly slides: readonly SlideEntry[];
}

/** Makes an entry, and checks its props against its view. Without a timeline, the slide has one step. */
export const slide = <Props extends object>(
  entry: Omit<SlideEntry, 'timeline' | 'view' | 'props'> & {
    timeline?: Timeline;
    view: Component<Props>;
    props: NoInfer<Omit<Props, keyof SlideProps>>;
  },
): SlideEntry => ({ timeline: new Steps(0), ...entry, view: entry.view as Component<object> });
