<!-- @component A figure in the reading column. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { FullPage } from '../full-pages';
  import { getPlace } from '../place';
  import Caption from './Caption.svelte';
  import FigureLinks from './FigureLinks.svelte';

  interface Props {
    page: FullPage;
    children: Snippet;
    controls?: Snippet;
    caption: Snippet;
  }
  const { page, children, controls, caption }: Props = $props();

  const place = getPlace();
</script>

<figure id={place().figure.id} tabindex="-1">
  {@render children()}
  {#if controls}<div class="row unprinted">{@render controls()}</div>{/if}
  <figcaption>
    <div aria-live="polite"><Caption>{@render caption()}</Caption></div>
    <FigureLinks {page} />
  </figcaption>
</figure>

<style>
  figure {
    break-inside: avoid;
  }
  .row {
    justify-content: space-between;
    margin-top: 0.6rem;
    font-size: 1rem;
  }
</style>
