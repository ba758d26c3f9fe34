<!-- @component Mathematics set by KaTeX. Never put a user's text in `tex`. -->
<script lang="ts">
  import katex from 'katex';
  import 'katex/dist/katex.min.css';

  const { tex }: { tex: string } = $props();
</script>

<span {@attach (element) => katex.render(tex, element)}></span>

<style>
  span :global(.katex) {
    font-size: 1.08em;
    white-space: nowrap;
  }
</style>
