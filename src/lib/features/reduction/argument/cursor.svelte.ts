import * as v from 'valibot';
import type { Scene } from '$lib/core/figure/scene';
import { illustrate, lineIndex, type Argument, type Illustration } from '$lib/core/reductions/argument';
import { Index } from '$lib/core/saved/parts';
import { field, saved } from '$lib/kit/saving/saved';
import { Steps } from '$lib/kit/timeline/steps.svelte';

/** A reader's place in one argument: the line they have reached, and the letters they have picked. */
export class ArgumentCursor<Example = unknown> extends Steps {
  #picks = $state.raw<readonly number[]>([]);

  /** The letters that the reader picked or, if there are none, those that the argument suggests. */
  readonly picks = $derived.by(() => {
    const [{ choice }, example] = [this.argument, this.example()];
    if (!choice || example === undefined) return [];
    return this.#picks.length > 0 ? this.#picks.slice(0, choice.most(example)) : choice.suggested(example);
  });

  /** Each line as it applies to the example. This is undefined while the example is being solved. */
  readonly illustrations = $derived.by(() => {
    const example = this.example();
    return example === undefined ? undefined : illustrate(this.argument, example, this.picks);
  });

  readonly saved = saved(this, {
    step: this.savedStep,
    picks: field(
      v.array(Index),
      () => this.#picks,
      (picks) => (this.#picks = picks),
    ),
  });

  constructor(
    readonly argument: Argument<Example>,
    private readonly example: () => Example | undefined,
  ) {
    super(argument.lines.length - 1);
  }

  /** The name of the line that is open. */
  get line(): string {
    return this.argument.lines[this.step].name;
  }
  set line(name: string) {
    this.step = lineIndex(this.argument, name);
  }

  get current(): Illustration | undefined {
    return this.illustrations?.[this.step];
  }

  /** This is empty until the reader picks a letter. Clear it when the example changes. */
  get ownPicks(): readonly number[] {
    return this.#picks;
  }
  set ownPicks(picks: readonly number[]) {
    this.#picks = picks;
  }

  /** Picks the letter that a vertex of the scene stands for, or takes it back. */
  toggleVertex({ vertices }: Scene, vertex: number): void {
    const symbol = vertices.find((other) => other.vertex === vertex)?.symbol;
    if (symbol !== undefined) this.toggle(symbol);
  }

  /** Picks a letter or takes it back. One pick too many drops the oldest, and the only pick cannot be taken back. */
  toggle(symbol: number): void {
    const [{ choice }, example] = [this.argument, this.example()];
    if (!choice || example === undefined) return;
    const others = this.picks.filter((other) => other !== symbol);
    if (others.length === this.picks.length) this.#picks = [...others, symbol].slice(-choice.most(example));
    else if (others.length > 0) this.#picks = others;
  }
}
