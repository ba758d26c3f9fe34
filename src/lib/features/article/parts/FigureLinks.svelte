<!-- @component The links under a figure: one opens its full page, and one copies the code that embeds it. -->
<script lang="ts">
  import CopyEmbedCode from '$lib/kit/embed/CopyEmbedCode.svelte';
  import { fullPageAddress, isEmbedded } from '$lib/kit/embed/embed';
  import type { FullPage } from '../full-pages';
  import { getPlace } from '../section';

  /** `id` names the figure in its embed code. It defaults to the id of the section. */
  const { page, id }: { page: FullPage; id?: string } = $props();

  const place = getPlace();
  const { article, section, isAlone } = $derived(place());
</script>

<div class="row aside unprinted">
  <a href={fullPageAddress(page.route, page.state)} target={isEmbedded() ? '_blank' : undefined}>
    Open the full page<span class="offscreen">: {section.title}</span>
  </a>
  {#if !isAlone}
    <CopyEmbedCode
      route="/read"
      state={{ ...article.saved.save(), figure: id ?? section.id }}
      title={section.title}
    />
  {/if}
</div>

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
