/** What a subject offers to a lecture: figures and values that a document places by name. */
import type { Component, Snippet } from 'svelte';
import type { Bounds } from '$lib/core/bounds';
import type { Computed } from '$lib/core/document/values';
import type { Argument } from '$lib/core/reductions/argument';
import type { Status } from '$lib/kit/query/query.svelte';
import { Steps } from '$lib/kit/timeline/steps.svelte';
import type { Timeline } from '$lib/kit/timeline/timeline';

/** The value of each option that was given. It is always one of the option's choices. */
export type FigureOptions = Readonly<Record<string, string | undefined>>;

export interface FigureOption {
  readonly name: string;
  readonly description: string;
  readonly choices: readonly string[];
}

/** What `::figure name` stands for. Lecturers' documents hold the name, so it must never change. */
export interface FigureKind {
  readonly name: string;
  readonly description: string;
  readonly options?: readonly FigureOption[];
  place(options: FigureOptions): LiveFigure;
}

/** What `{{name}}` stands for. Lecturers' documents hold the name, so it must never change. */
export interface ValueKind {
  readonly name: string;
  readonly description: string;
  /** An example of what may follow the name. */
  readonly argument?: string;
  readonly compute: (argument: string) => Computed;
}

/** What every figure's view is told, besides its own props. */
export interface FigureProps {
  step: number;
  last: number;
  /** The slide's text, which the view puts beside its picture. */
  text: Snippet;
}

/** Work that a figure needs done before the class sees it. */
export interface Search {
  connect(): unknown;
  readonly status: Status;
}

/** A figure on one slide. */
export interface LiveFigure {
  /** What Next and Back move through. */
  readonly timeline: Timeline;
  readonly view: Component<FigureProps>;
  /** The state that the view needs. */
  readonly props: object;
  readonly searches?: readonly Search[];
  /** The values of its example. Without them, the slide speaks of the lecture's graph. */
  readonly values?: readonly ValueKind[];
  /** The graph that it shows, if that is not the one chosen for the lecture. */
  readonly ownGraph?: string;
  /** The argument that it proves. The handout prints this whole. */
  readonly argument?: Argument<unknown>;
  /** The steps that each get a printed page, where the last is not enough. Infinity stands for the last. */
  readonly printedSteps?: readonly number[];
  /** Its first step asks something that the later slides give away, so the overview hides their pictures. */
  readonly hidesLaterSlides?: boolean;
  /** The page that takes its example further, and that page's state. */
  readonly explore: (step: number) => [route: string, state: unknown];
}

/** Checks a figure's props against its view. Without a timeline, the figure has one step. */
export const liveFigure = <Props extends object>(
  figure: Omit<LiveFigure, 'timeline' | 'view' | 'props'> & {
    timeline?: Timeline;
    view: Component<Props>;
    props: NoInfer<Omit<Props, keyof FigureProps>>;
  },
): LiveFigure => ({ timeline: new Steps(0), ...figure, view: figure.view as Component<object> });

/** The answer of a search, which stays unknown until its bounds meet. */
export const exactValue = (name: string, description: string, of: () => Bounds | undefined): ValueKind => ({
  name,
  description,
  compute: () => (of()?.exact ? of()?.lower : undefined),
});
