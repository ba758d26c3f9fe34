<!-- @component What the glossary says of a term. -->
<script lang="ts">
  import { GLOSSARY, type GlossaryTerm } from './glossary';

  const { of }: { of: GlossaryTerm } = $props();
</script>

{#each GLOSSARY[of].split('**') as part, i (i)}{#if i % 2}<b>{part}</b>{:else}{part}{/if}{/each}
