<!-- @component The W of the words on show, beside what the rule claims for their graph. -->
<script lang="ts">
  import { describeRange } from '$lib/core/bounds';
  import { Term } from '$lib/features/glossary';
  import type { RuleTest } from './rule-test.svelte';

  const { test }: { test: RuleTest } = $props();

  const value = $derived(test.value.soFar);
  const claimed = $derived(test.encoded.result?.claimed);
</script>

{#if value}
  On these words the setter can force <Term of="value" as="W" /> = <b>{describeRange(value)}</b>
  {value.exact && value.lower === 1 ? 'miss' : 'misses'}{#if claimed === undefined}.
  {:else if claimed < value.lower || claimed > value.upper}, <strong>but the rule claims {claimed}</strong>.
  {:else if value.exact}, as the rule claims.
  {:else}. The rule claims {claimed}.{/if}
{/if}

<style>
  strong {
    color: var(--fault);
  }
</style>
