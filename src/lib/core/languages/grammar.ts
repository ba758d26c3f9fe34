/** A regular expression, in which a grammar may also name its rules. */
export type Pattern =
  /** Any one of these symbols. */
  | { readonly kind: 'symbols'; readonly labels: readonly string[] }
  | { readonly kind: 'rule'; readonly rule: number }
  | { readonly kind: 'sequence' | 'choice'; readonly parts: readonly Pattern[] }
  | { readonly kind: 'repeat'; readonly part: Pattern; readonly least: number; readonly most: number };

/** Each nonterminal's alternatives, the start symbol's first. An expression is a grammar of one rule. */
export type Grammar = readonly Pattern[];

export interface GrammarReading {
  readonly grammar: Grammar;
  readonly notes: readonly string[];
}

export const EMPTY_WORD: Pattern = { kind: 'sequence', parts: [] };

export const oneOf = (labels: readonly string[]): Pattern => ({ kind: 'symbols', labels });
