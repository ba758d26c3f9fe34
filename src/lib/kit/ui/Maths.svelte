<!-- @component Mathematics set by KaTeX. Never put a user's text in `tex`. -->
<script lang="ts">
  import { setFormula } from './set-formula';

  const { tex }: { tex: string } = $props();
</script>

<span {@attach (element) => element.replaceChildren(setFormula(tex))}></span>

<style>
  span :global(.katex) {
    font-size: 1.08em;
    white-space: nowrap;
  }
</style>
