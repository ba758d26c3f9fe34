<script lang="ts">
  import { TIE_RULES, type TieRule } from '$lib/core/hangman/greedy';

  let { value = $bindable() }: { value: TieRule } = $props();
</script>

<label>
  Ties <select bind:value>
    {#each TIE_RULES as rule (rule)}<option>{rule}</option>{/each}
  </select>
</label>
