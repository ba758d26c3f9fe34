import { untrack } from 'svelte';
import * as v from 'valibot';
import { drawAt, type Drawing } from '$lib/core/graph/drawing';
import { SavedDrawing, saveDrawing } from '$lib/core/graph/saved-drawing';
import { ENCODING_EXAMPLES } from '$lib/core/rules/encodings/examples';
import type { Failure } from '$lib/core/rules/encodings/sweep';
import { Index } from '$lib/core/saved/parts';
import { hangmanTasks } from '$lib/features/hangman';
import { RuleText } from '$lib/features/rules';
import { Query } from '$lib/kit/query/query.svelte';
import { field, saved } from '$lib/kit/saving/saved';
import { encodingsTasks } from '../tasks';
import type { ChosenClass } from './graph-class';
import { LineOfPlay } from './line-of-play.svelte';

export const VIEWS = { words: 'The words', plot: 'What W measures', table: 'Every graph', help: 'Help' };

/** A sweep that is dropped may cost its worker, so none starts until the typing has paused this long. */
const PAUSE_MS = 250;

/** The user's rule: its words for one graph, a game on those words, and its results on a whole class of graphs. */
export class RuleTest {
  readonly rule = new RuleText('encoding', ENCODING_EXAMPLES);
  graphs = $state.raw<ChosenClass>('cubic');
  view = $state<keyof typeof VIEWS>('words');
  /** The quantity on the plot, if the user has chosen one. */
  quantity = $state<string>();
  isPlaying = $state(false);
  /** A graph of the class, which is shown in place of the page's own. */
  opened = $state.raw<Drawing>();
  /** A link may ask for the first failure with this many vertices. It is opened when the sweep has found it. */
  failureOfSize = $state<number>();

  readonly drawing = $derived.by(() => this.opened ?? this.ownDrawing());
  readonly encoded = new Query(encodingsTasks.encodeByRule, () =>
    this.drawing.positions.length > 0 ? { source: this.rule.source, drawing: this.drawing } : undefined,
  );
  readonly words = $derived(this.encoded.soFar?.words);
  readonly value = new Query(hangmanTasks.solve, () => this.words);
  readonly line = new LineOfPlay(() => this.words);

  #pausedOn = $state<string>();
  readonly #sourceToSweep = $derived(
    this.rule.example || this.#pausedOn === this.rule.source ? this.rule.source : undefined,
  );
  readonly sweep = new Query(encodingsTasks.sweep, () =>
    this.#sourceToSweep === undefined ? undefined : { source: this.#sourceToSweep, graphs: this.graphs },
  );
  readonly error = $derived(this.encoded.error ?? this.encoded.result?.fault ?? this.sweep.error);

  #wantedRow = $state.raw<{ graphs: ChosenClass; index: number }>();
  readonly rowDrawing = new Query(encodingsTasks.drawGraphOfClass, () =>
    this.#wantedRow?.graphs === this.graphs ? this.#wantedRow : undefined,
  );

  readonly saved = saved(
    this,
    {
      rule: this.rule.saved,
      graphs: v.union([v.picklist(['cubic', 'connected']), v.object({ name: v.string(), text: v.string() })]),
      view: v.picklist(['words', 'plot', 'table', 'help']),
      quantity: v.optional(v.string()),
      opened: field(
        v.optional(SavedDrawing),
        () => this.opened && saveDrawing(this.opened),
        (drawing) => (this.opened = drawing),
      ),
      failureOfSize: v.optional(Index),
      isPlaying: v.boolean(),
      line: this.line.saved,
    },
    { show: { rule: () => (this.isPlaying = false) } },
  );

  constructor(private readonly ownDrawing: () => Drawing) {}

  /** Starts the searches. Call this while the component that shows the test is initialised. */
  connect(): void {
    for (const query of [this.encoded, this.value, this.sweep]) query.connect();
    $effect(() => {
      const { source } = this.rule;
      const timer = setTimeout(() => (this.#pausedOn = source), PAUSE_MS);
      return () => clearTimeout(timer);
    });
    $effect(() => {
      const { failureOfSize, sweep } = this;
      if (failureOfSize === undefined || !(sweep.result || sweep.error)) return;
      const failure = sweep.result?.sizes.find(({ vertices }) => vertices === failureOfSize)?.first;
      untrack(() => {
        this.failureOfSize = undefined;
        if (failure) [this.opened, this.isPlaying] = [drawAt(failure.graph, failure.positions), true];
      });
    });
  }

  /** Shows a graph of the class beside the rule or, with none, the page's own graph. */
  show(drawing?: Drawing): void {
    [this.opened, this.view, this.isPlaying, this.failureOfSize] = [drawing, 'words', false, undefined];
  }

  async showRow(index: number): Promise<void> {
    this.#wantedRow = { graphs: this.graphs, index };
    const drawing = await this.rowDrawing.answered();
    if (drawing) this.show(drawing);
  }

  play(): void {
    this.line.restart();
    this.isPlaying = true;
  }

  playFailure({ graph, positions }: Failure): void {
    this.show(drawAt(graph, positions));
    this.play();
  }
}
