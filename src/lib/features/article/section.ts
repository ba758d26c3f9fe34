import { createContext, type Component } from 'svelte';
import type { Illustration } from '$lib/core/reductions/argument';
import type { Sentence } from '$lib/core/reductions/sentence';
import type { SolvedGraph } from '$lib/core/reductions/dominating-set/arguments/example';
import type { Dictionary } from '$lib/core/words/dictionary';
import type { Article } from './article.svelte';

/** A question with which readers test themselves. It and its answer name letters and words of `dictionary`. */
export interface SelfCheck {
  readonly question: Sentence;
  readonly answer: Sentence;
  readonly dictionary: Dictionary;
}

/** What a file in `sections/` exports. */
export interface Section {
  /** Embed codes hold this, so it must never change. */
  readonly id: string;
  readonly title: string;
  check(article: Article, graph: SolvedGraph): SelfCheck;
  readonly default: Component<{ article: Article }>;
}

/** What a figure shows at one moment. Its caption is made with it, so the two cannot disagree. */
export type Picture = Omit<Illustration, 'status'>;

/** Where in the article a figure stands. */
interface FigurePlace {
  readonly article: Article;
  readonly section: Section;
  readonly number: number;
  /** Whether it is embedded in another page, without the text round it. */
  readonly isAlone: boolean;
}

export const [getPlace, setPlace] = createContext<() => FigurePlace>();
