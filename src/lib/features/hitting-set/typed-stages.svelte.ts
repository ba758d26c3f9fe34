import { InputError } from '$lib/core/input-error';
import { catchInputError } from '$lib/kit/ui/catch-input-error';
import { SetStages } from './set-stages.svelte';
import type { Typed } from './typed.svelte';

/** The stages of a problem that is typed. None but the first is shown while the text cannot be read. */
export abstract class TypedStages<Instance extends object = object> extends SetStages<Instance> {
  abstract readonly typed: Typed<Instance>;
  readonly edition = $derived.by(() => JSON.stringify(this.instance));

  /**
   * A saved text always opens. An earlier release may have read it as another instance, and then the game and the
   * steps that were saved with it begin again.
   */
  protected readonly savedIfFitting: SetStages['savedStages'] = {
    ...this.savedStages,
    restore: (value) => {
      if (!this.isReady) return;
      const { problem } = catchInputError(() => (this.savedStages.restore(value), {}));
      if (problem) this.instanceChanged();
    },
  };

  get instance(): Instance {
    return this.typed.instance;
  }

  protected override checkedLength(): number {
    if (this.typed.problem) throw new InputError(this.typed.problem);
    return super.checkedLength();
  }
}
