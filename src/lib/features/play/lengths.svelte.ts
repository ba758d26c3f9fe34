import { bounds } from '$lib/core/bounds';
import { mergeLengths, type LengthValues } from '$lib/core/hangman/by-length';
import { TIE_RULES, type TieRule } from '$lib/core/hangman/greedy';
import { hangmanTasks, sharedLengths } from '$lib/features/hangman';
import type { WordChoice } from '$lib/features/words';
import { Query } from '$lib/kit/query/query.svelte';

/** Both setters' values at each length of a word list. What is proved is kept until the list changes. */
export class Lengths {
  /** The length that is marked, and searched until it is exact. Choosing another leaves the game as it is. */
  chosen = $derived.by(() => (void this.play.words.list, this.play.words.length));

  #found = $derived.by((): Partial<Record<TieRule, LengthValues[]>> => (void this.play.words.list, {}));

  /** The optimal setter has no tie rule, so its values count whichever rule they were found under. */
  readonly values = $derived.by(() =>
    mergeLengths(
      TIE_RULES.map((ties) =>
        (this.#found[ties] ?? []).map((each) =>
          ties === this.play.ties ? each : { ...each, greedy: bounds(0, each.optimal.upper) },
        ),
      ),
    ),
  );

  /** What is known is added when a search starts. As part of the question, it would restart the search at each gain. */
  readonly search = new Query(
    hangmanTasks.valuesByLength,
    () => ({ dictionaries: this.play.words.everyLength, ties: this.play.ties, chosen: this.chosen }),
    {
      split: (question, most) => sharedLengths.split({ ...question, known: this.values }, most),
      merge: (answers) => {
        this.#found = { ...this.#found, [this.play.ties]: mergeLengths([this.values, ...answers]) };
        return this.values;
      },
    },
  );

  constructor(private readonly play: { readonly words: WordChoice; readonly ties: TieRule }) {}
}
