<!-- @component The links under a figure: one opens its full page, and one copies the code that embeds it. -->
<script lang="ts">
  import CopyEmbedCode from '$lib/kit/embed/CopyEmbedCode.svelte';
  import { fullPageAddress, isEmbedded } from '$lib/kit/embed/embed';
  import type { FullPage } from '../full-pages';
  import { getPlace } from '../place';

  const { page }: { page: FullPage } = $props();

  const place = getPlace();
  const { article, figure, isAlone } = $derived(place());
</script>

<!-- A figure that stands alone has its frame's link, back to the article. -->
{#if !isAlone}
  <div class="row aside unprinted">
    <a href={fullPageAddress(page.route, page.state)} target={isEmbedded() ? '_blank' : undefined}>
      Open the full page<span class="offscreen">: {figure.title}</span>
    </a>
    <CopyEmbedCode
      route="/read"
      state={{ ...article.saved.save(), figure: figure.id }}
      title={figure.title}
    />
  </div>
{/if}

<style>
  div {
    position: relative;
    gap: 0 0.8rem;
    margin-top: 0.2rem;
  }
  div :global(button:not(:hover)) {
    border-color: transparent;
    background: none;
  }
</style>
