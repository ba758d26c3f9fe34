<!-- @component Corrects one turn that was misread from the transcript. The transcript itself is not changed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { requirePattern } from '$lib/core/assignment/transcript/clues';
  import type { TypedTurn } from '$lib/core/assignment/transcript/corrections';
  import type { Transcript } from '$lib/core/assignment/transcript/read';
  import { requireLength } from '$lib/core/assignment/transcript/turn-log';
  import { patternText } from '$lib/core/assignment/transcript/write';
  import { catchInputError } from '$lib/kit/ui/catch-input-error';
  import type { TranscriptCheck } from './assignment.svelte';

  interface Props {
    diagnosis: TranscriptCheck;
    transcript: Transcript;
    turn: number;
    ondone: () => void;
  }
  const { diagnosis, transcript, turn, ondone }: Props = $props();

  const { dictionary, turns } = untrack(() => transcript);
  const { mask, number, place, isCorrected, ...read } = untrack(() => turns[turn]);

  let guess = $state(dictionary.symbols[read.guess]);
  let pattern = $state(patternText({ dictionary, mask }));
  let cost = $state<number | null>(read.cost ?? null);
  let remaining = $state<number | null>(read.remaining ?? null);
  let problem = $state<string>();

  function correct(typed?: TypedTurn | null) {
    problem = catchInputError(() => {
      if (typed) requireLength(requirePattern(typed.pattern), mask.length);
      diagnosis.correct(number, typed);
      return {};
    }).problem;
    if (!problem) ondone();
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    correct({ guess, pattern, cost: cost ?? undefined, remaining: remaining ?? undefined });
  }
</script>

<form class="stack" {onsubmit}>
  <p>
    This turn was read from {place.toLowerCase()}. Enter what the program really did, even if that was wrong.
    Leave a number empty if the program does not show it.
  </p>
  <div class="fields">
    <label>
      Guess <input type="text" required autocapitalize="off" spellcheck="false" bind:value={guess} />
    </label>
    <label>
      Pattern after the guess
      <input type="text" required autocapitalize="off" spellcheck="false" bind:value={pattern} />
    </label>
    <label>Misses counted for this guess <input type="number" min="-99" max="99" bind:value={cost} /></label>
    <label>Words left <input type="number" min="0" max="1000000000" bind:value={remaining} /></label>
  </div>
  {#if problem}<p class="fault" role="alert">{problem}</p>{/if}
  <div class="row">
    <button class="primary">Save</button>
    <button type="button" disabled={turns.length === 1} onclick={() => correct(null)}>
      Leave this turn out
    </button>
    {#if isCorrected}<button type="button" onclick={() => correct()}>Undo the correction</button>{/if}
  </div>
  <p class="aside">
    The correction is added as a line at the end of the transcript. Delete that line to undo it.
  </p>
</form>

<style>
  .fields {
    display: grid;
    gap: 0.4rem;
  }
  label {
    justify-content: space-between;
  }
  .fields input {
    flex: none;
    width: 10rem;
    font-family: var(--mono);
    font-variant-ligatures: none;
  }
</style>
