<!-- @component Explains why a faulty program fails a test case. -->
<script lang="ts">
  import { describeFault } from '$lib/core/assignment/setters';
  import { spell } from '$lib/core/words/dictionary';
  import type { Trial } from './tests.svelte';
  import Reason from './Reason.svelte';

  const { trial }: { trial: Trial } = $props();

  const { test, fault, expected, faulty, departure } = $derived(trial);
  const stale = $derived(
    departure ? faulty[departure.turn].words.filter((w) => !expected[departure.turn].words.includes(w)) : [],
  );
</script>

<p>
  A program that <b>{describeFault(fault)}</b>
  {#if departure}
    fails in turn {departure.turn + 1}{#if stale.length > 0}, because it has not removed <code>
        {stale.map((w) => spell(test.dictionary, test.dictionary.words[w])).join(' ')}
      </code>{/if}.
    <Reason text={departure.reason} />
  {:else}
    passes this case.
  {/if}
</p>
