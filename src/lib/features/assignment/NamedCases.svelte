<!-- @component The small named cases: which usual bug each one catches, and the game in which it does. -->
<script lang="ts">
  import { formatTranscript } from '$lib/core/assignment/transcript/write';
  import { spell } from '$lib/core/words/dictionary';
  import type { TranscriptCheck } from './assignment.svelte';
  import CaseNarration from './CaseNarration.svelte';
  import CatchMatrix from './CatchMatrix.svelte';
  import DepartureBars from './DepartureBars.svelte';
  import type { Tests } from './tests.svelte';
  import TurnTable from './TurnTable.svelte';

  const { tests, ondiagnose }: { tests: Tests; ondiagnose: TranscriptCheck['open'] } = $props();

  const { chosen, ties } = $derived(tests);
  const suite = $derived(tests.suite.result);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take focus) -->
<section class="stack fill" tabindex="0" aria-label="Explanation">
  <p class="aside">
    These small cases explain the usual bugs, and the random games look for all the others. A large dot means
    that a program with that bug fails the case: choose one to see why. A <b>fair</b> case has no tie.
  </p>
  {#if suite && chosen}
    {const { test, expected, faulty, seen, departure } = $derived(chosen)}
    <CatchMatrix {tests} {suite} />
    <div class="trial">
      <div class="stack">
        <code>{test.dictionary.words.map((word) => spell(test.dictionary, word)).join(' ')}</code>
        <div aria-live="polite" aria-atomic="true"><CaseNarration trial={chosen} /></div>
        {#if departure}
          <div>
            <button
              onclick={() =>
                ondiagnose(test.name, test.dictionary, ties, formatTranscript(faulty, tests.tally))}
            >
              Diagnose this game
            </button>
          </div>
        {/if}
      </div>
      <div class="stack">
        <TurnTable trace={expected} guesses={test.guesses} {seen} wrongTurn={departure?.turn} />
        {#if departure}<DepartureBars trace={expected} {seen} turn={departure.turn} />{/if}
      </div>
    </div>
  {/if}
</section>

<style>
  section {
    position: relative;
    padding: 0.25rem;
    overflow-y: auto;
  }
  .trial {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: var(--gap);
  }
  code {
    font-weight: 700;
  }
</style>
