import { createContext } from 'svelte';
import type { Illustration } from '$lib/core/reductions/argument';
import type { Article } from './article.svelte';
import type { NumberedFigure } from './text';

/** What a figure shows at one moment. Its caption is made with it, so the two cannot disagree. */
export type Picture = Omit<Illustration, 'status'>;

/** Where in the article a figure stands. */
export interface FigurePlace {
  readonly article: Article;
  readonly figure: NumberedFigure;
  /** Whether it is embedded in another page, without the text round it. */
  readonly isAlone?: boolean;
}

export const [getPlace, setPlace] = createContext<() => FigurePlace>();
