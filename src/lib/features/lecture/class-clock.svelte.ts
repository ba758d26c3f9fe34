import * as v from 'valibot';
import { readDraft, writeSharedDraft, writeTabDraft } from '$lib/kit/saving/drafts';

export const MINUTE = 60_000;
/** This is longer than a break or a discussion, so a lecture that rests for longer is over. */
const LONGEST_PAUSE = 60 * MINUTE;
const MS_BETWEEN_WRITES = 10_000;

const Time = v.optional(v.number());
const Times = v.fallback(v.object({ startedAt: Time, activeAt: Time }), {});

/** When the present class began, and when its lecturer last did anything. A reload keeps these, and no link holds them. */
export class ClassClock {
  /** A lecture with a draft of its own needs a clock of its own. */
  draftName = 'lecture-clock';
  #times = $state.raw<v.InferOutput<typeof Times>>({});

  get startedAt(): number | undefined {
    return this.#times.startedAt;
  }

  /** Whether the class, or the rehearsal, was left long ago. */
  isOver(): boolean {
    return Date.now() - (this.#times.activeAt ?? Infinity) > LONGEST_PAUSE;
  }

  noteActivity(): void {
    if (Date.now() - (this.#times.activeAt ?? 0) < MS_BETWEEN_WRITES) return;
    this.#set({ ...this.#times, activeAt: Date.now() });
  }

  setTo(minutes: number): void {
    this.#set({ startedAt: Date.now() - minutes * MINUTE, activeAt: Date.now() });
  }

  stop(): void {
    // A lecture that is still being made must not overwrite the clock that it is about to recall.
    if (this.startedAt === undefined) return;
    this.#times = { activeAt: this.#times.activeAt };
    // A class that is over must not overwrite the clock of today's class in another tab.
    if (!this.isOver()) this.#set(this.#times);
  }

  /** For a state from a link or a file, which belongs to no class yet. Other tabs keep their clock. */
  reset(): void {
    writeTabDraft(this.draftName, { state: (this.#times = {}) });
  }

  recall(): void {
    this.#times = v.parse(Times, readDraft(this.draftName)?.state);
  }

  #set(times: v.InferOutput<typeof Times>): void {
    this.#times = times;
    writeTabDraft(this.draftName, { state: times });
    writeSharedDraft(this.draftName, JSON.stringify(times));
  }
}
