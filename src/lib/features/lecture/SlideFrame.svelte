<!-- @component A slide: its heading, its figure or picture, and its text. -->
<script lang="ts">
  import type { Block } from '$lib/core/document/document';
  import { Blocks, Inlines } from '$lib/features/document';
  import { Slide } from '$lib/features/slides';
  import type { DeckSlide } from './slide.svelte';

  interface Props {
    slide: DeckSlide;
    /** Text to show in place of the present step's. An empty list leaves the figure alone. */
    blocks?: readonly Block[];
  }
  const { slide, blocks }: Props = $props();

  const { figure, heading, section, settings } = $derived(slide);
  const all = $derived(blocks ?? slide.shown());
  const own = $derived(figure ? undefined : all.find((block) => block.type === 'picture'));
  const rest = $derived(all.filter((block) => block !== own));
</script>

{#snippet text()}
  {#if settings.isTitle}<h1 class="large-title"><Inlines inlines={heading} /></h1>{/if}
  <Blocks blocks={rest} />
{/snippet}

{#snippet image()}<img src={own?.data} alt={own?.description} />{/snippet}

{#if !settings.isTitle}
  <div class="row">
    <h1 class={{ offscreen: heading.length === 0 }}>
      {#if heading.length > 0}<Inlines inlines={heading} />{:else}{slide.title}{/if}
    </h1>
    {#if section.settings.tag}<p class="tag">{section.settings.tag}</p>{/if}
    {#if figure?.ownGraph}<p class="tag push">This slide keeps its own graph: {figure.ownGraph}.</p>{/if}
  </div>
{/if}
<div class={['body', { title: settings.isTitle }]}>
  {#if figure}
    {#key figure}
      <svelte:boundary>
        <figure.view {...figure.props} step={figure.timeline.step} last={figure.timeline.last} {text} />
        {#snippet failed(error)}
          {const message = $derived(`The figure cannot be drawn. ${(error as Error).message}`)}
          <Slide><Blocks blocks={[{ type: 'mistake', message }]} />{@render text()}</Slide>
        {/snippet}
      </svelte:boundary>
    {/key}
  {:else}
    <Slide picture={own && image} --side-width={rest.length > 0 || settings.isTitle ? '33rem' : '0'}>
      {@render text()}
    </Slide>
  {/if}
</div>

<style>
  .row {
    align-items: baseline;
    gap: 0 1rem;
    margin-bottom: 0.7rem;
  }
  h1 {
    font-size: var(--title-size, 2.3rem);
  }
  .tag {
    color: var(--muted);
    font-size: 1.25rem;
  }
  .body {
    display: contents;
  }
  .title {
    --side-place: safe center;
  }
  .large-title {
    font-size: 2.2em;
    line-height: 1.05;
  }
  img {
    flex: 1;
    min-height: 0;
    object-fit: contain;
  }
</style>
