import * as v from 'valibot';
import { formatExpression } from '$lib/core/languages/formats/expression';
import { formatGrammar } from '$lib/core/languages/formats/grammar';
import { Index } from '$lib/core/saved/parts';
import { SavedDrawing, saveDrawing } from '$lib/core/graph/saved-drawing';
import { requireFit } from '$lib/core/saved/file';
import { spellings, wordLength, type Dictionary } from '$lib/core/words/dictionary';
import { isEncodingOf } from '$lib/core/reductions/dominating-set/encoding';
import { Query } from '$lib/kit/query/query.svelte';
import { languageTasks } from './tasks';
import { hangmanTasks } from '$lib/features/hangman';
import { DominatingSetStages } from '$lib/features/dominating-set';
import { field } from '$lib/kit/saving/saved';

const savedGraphOf = (reduction: DominatingSetStages) =>
  reduction.editor.isRegular
    ? { drawing: saveDrawing(reduction.drawing), encoding: reduction.encoding }
    : undefined;

const wordsKey = (dictionary: Dictionary) =>
  `${spellings(dictionary)
    .map((word) => JSON.stringify(word))
    .sort()}`;

/** A dictionary written in one notation, and what that text projects back to. */
export class Rewriting {
  readonly text = $derived.by(() => {
    const dictionary = this.source();
    return dictionary && (this.notation === 'grammar' ? formatGrammar : formatExpression)(dictionary);
  });
  readonly request = $derived.by(() => {
    const dictionary = this.source();
    if (!dictionary || !this.text) return undefined;
    return { notation: this.notation, text: this.text, length: wordLength(dictionary) };
  });
  readonly query = new Query(languageTasks.projectLanguage, () => this.request);
  readonly projected = $derived(this.query.result?.dictionary);
  readonly isSame = $derived.by(() => {
    const dictionary = this.source();
    return dictionary && this.projected && wordsKey(dictionary) === wordsKey(this.projected);
  });
  readonly value = new Query(hangmanTasks.solve, () => this.projected);

  constructor(
    readonly notation: 'expression' | 'grammar',
    private readonly source: () => Dictionary | undefined,
  ) {}

  connect(): void {
    this.query.connect();
    this.value.connect();
  }
}

/** Theorem 2's dictionary as an expression and as a grammar. */
export class GraphAsLanguage {
  /** The graph of a link, which must not replace the one in the user's editor. */
  #linked = $state.raw<DominatingSetStages>();

  readonly dictionary = $derived.by(() =>
    this.reduction.editor.isRegular ? this.reduction.dictionary : undefined,
  );
  readonly expression = new Rewriting('expression', () => this.dictionary);
  readonly grammar = new Rewriting('grammar', () => this.dictionary);

  constructor(private readonly current: () => DominatingSetStages) {}

  /** Starts the searches. Call this while the component that shows them is initialised. */
  connect(): void {
    this.expression.connect();
    this.grammar.connect();
    this.reduction.gamma.connect();
  }

  get reduction(): DominatingSetStages {
    return this.#linked ?? this.current();
  }

  get showsCurrent(): boolean {
    return this.#linked === undefined;
  }

  showCurrent(): void {
    this.#linked = undefined;
  }

  readonly saved = field(
    v.optional(v.object({ drawing: SavedDrawing, encoding: v.array(v.array(Index)) })),
    () => savedGraphOf(this.reduction),
    (graph) => {
      this.showCurrent();
      if (!graph) return;
      const { drawing, encoding } = graph;
      if (
        JSON.stringify({ drawing: saveDrawing(drawing), encoding }) ===
        JSON.stringify(savedGraphOf(this.current()))
      )
        return;
      const linked = new DominatingSetStages(drawing);
      requireFit(linked.editor.isRegular && isEncodingOf(linked.graph, encoding), 'the encoding');
      linked.chooseEncoding(encoding);
      this.#linked = linked;
    },
  );
}
