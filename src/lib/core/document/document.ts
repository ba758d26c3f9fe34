/** A Markdown document as data. The lecture, the article and the problem set are each one. It holds no HTML. */
import type { Named } from '../reductions/sentence.ts';
import type { Dictionary } from '../words/dictionary.ts';

/** Something that the author got wrong. It is shown where it stands, so the rest still works. */
export interface Mistake {
  readonly type: 'mistake';
  readonly message: string;
}

export type Inline =
  | { readonly type: 'text' | 'code'; readonly text: string }
  | { readonly type: 'strong' | 'emphasis'; readonly inlines: readonly Inline[] }
  | { readonly type: 'link'; readonly href: string; readonly inlines: readonly Inline[] }
  | { readonly type: 'break' }
  | { readonly type: 'formula'; readonly tex: string; readonly isDisplayed?: boolean }
  /** `[[dominate|dominates]]` shows "dominates", which opens the glossary's entry "dominate". */
  | { readonly type: 'term'; readonly term: string; readonly text: string }
  /** `{{word a}}` has the name "word" and the argument "a". `filled` replaces it with what it stands for. */
  | { readonly type: 'value'; readonly name: string; readonly argument: string }
  /** Letters or words of a dictionary. Only a value makes these. */
  | { readonly type: 'names'; readonly named: Named; readonly dictionary: Dictionary }
  | Mistake;

/** `> Ask: How few are enough?` is a box of the kind "ask". A quotation with none of these labels is a result. */
export const BOX_LABELS = ['ask', 'aside', 'check', 'answer', 'solution', 'marking'] as const;

export interface Box {
  readonly type: 'box';
  readonly kind: (typeof BOX_LABELS)[number] | 'result';
  /** A result's number in the paper, such as "Theorem 5". */
  readonly tag?: string;
  readonly blocks: readonly Block[];
}

export const BOX_HEADINGS: Partial<Readonly<Record<Box['kind'], string>>> = {
  ask: 'Ask the class',
  check: 'Check yourself',
  answer: 'Answer',
  solution: 'Solution',
  marking: 'Marking guide',
};

export interface Option {
  readonly inlines: readonly Inline[];
  readonly isRight: boolean;
  /** Why it is right, or why it tempts. It may be empty. */
  readonly why: readonly Inline[];
}

/** The options of a multiple-choice question. */
export interface Question {
  readonly type: 'question';
  readonly options: readonly Option[];
  /** The options whose reasons are shown. While it is undefined, the answer is not shown either. */
  readonly explained?: readonly number[];
}

/** `::figure mirror graph=K3,3` has the name "mirror" and one option. */
export interface PlacedFigure {
  readonly type: 'figure';
  readonly name: string;
  readonly options: Readonly<Record<string, string | undefined>>;
}

/** A click. `::step` adds what follows, `::step clear` replaces the text, and `::step last` waits for the figure to end. */
export interface Step {
  readonly type: 'step';
  readonly clears: boolean;
  readonly waitsForFigure: boolean;
}

export type Block =
  | { readonly type: 'paragraph' | 'heading'; readonly inlines: readonly Inline[] }
  /** `start` is the first number of a numbered list. */
  | { readonly type: 'list'; readonly start?: number; readonly items: readonly (readonly Block[])[] }
  | { readonly type: 'code'; readonly text: string }
  /** The first row is the header. */
  | { readonly type: 'table'; readonly rows: readonly (readonly (readonly Inline[])[])[] }
  /** `data` is always a `data:` address, so showing it asks nothing of any host. */
  | { readonly type: 'picture'; readonly data: string; readonly description: string }
  | Box
  | Question
  | PlacedFigure
  | Step
  | Mistake;

/** What a comment can set, as in `<!-- minutes: 2; routes: 50, 75 -->`. Any other comment is a speaker's note. */
export const SETTING_NAMES = ['id', 'tag', 'chapter', 'minutes', 'routes', 'layout', 'essential'] as const;

/** A slide, a section of the article, or a problem. */
export interface Section {
  /** Its Markdown. */
  readonly source: string;
  /** Its `id` setting, or else its title in lower case. No two sections of a document share one. */
  readonly id: string;
  /** Its opening heading. It is empty if there is none. */
  readonly title: readonly Inline[];
  readonly settings: Partial<Readonly<Record<(typeof SETTING_NAMES)[number], string>>>;
  readonly blocks: readonly Block[];
  readonly notes: readonly Block[];
}

export const mistake = (message: string): Mistake => ({ type: 'mistake', message });

/** The letter by which the room votes for an option. */
export const letterOf = (option: number): string => String.fromCharCode('A'.charCodeAt(0) + option);
