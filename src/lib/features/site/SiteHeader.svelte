<script lang="ts">
  import Moon from '@lucide/svelte/icons/moon';
  import Sun from '@lucide/svelte/icons/sun';
  import { lectureBookmark } from './lecture-bookmark.svelte';
  import { theme } from '$lib/kit/ui/theme.svelte';
  import ExportButton from '$lib/kit/export/ExportButton.svelte';
  import Menu from './Menu.svelte';
  import OfflineCopy from './OfflineCopy.svelte';
  import { EXPLORE, INDEX, LEARN, TEACH, type Page } from './pages';
  import { MyWork } from '$lib/features/shelf';
  import Share from './Share.svelte';

  const { route }: { route: string | null } = $props();
</script>

{#snippet link(page: Page)}
  <a href="#{page.route}" title={page.purpose} aria-current={page.route === route ? 'page' : undefined}>
    {page.name}
  </a>
{/snippet}

<header>
  <a class="brand" href="#/">Evil Hangman Lab</a>
  <nav aria-label="Site">
    {@render link(LEARN)}
    <Menu name="Explore" groups={EXPLORE} {route} />
    <Menu name="Teach" groups={TEACH} {route}>
      <div class="offline row">
        <OfflineCopy />
        <span class="aside">The site and your lecture as one file</span>
      </div>
    </Menu>
    {@render link(INDEX)}
  </nav>
  {#if lectureBookmark.slide}<a class="button primary" href="#/lecture">
      ← Slide {lectureBookmark.slide}
    </a>{/if}
  <div class="row tools">
    <MyWork />
    <ExportButton />
    <Share />
    <button aria-label="Use the {theme.dark ? 'light' : 'dark'} theme" onclick={() => theme.toggle()}>
      {#if theme.dark}<Sun />{:else}<Moon />{/if}
    </button>
  </div>
</header>

<style>
  header {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 1rem;
    padding: 0.25rem 1rem;
    border-bottom: 1px solid var(--rule);
  }
  a {
    text-decoration: none;
    white-space: nowrap;
  }
  .brand {
    font: 700 1.2rem var(--display);
  }
  nav {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
  }
  nav > a,
  nav :global([aria-expanded]) {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    padding: 0.35rem 0.7rem;
    border: none;
    border-radius: 0.3rem;
    background: none;
    color: var(--muted);
    font-weight: 500;
  }
  nav > a:hover,
  nav :global([aria-expanded]:is(:hover, [aria-expanded='true'])) {
    background: var(--shade);
    color: var(--ink);
  }
  nav > a[aria-current],
  nav :global([aria-expanded][aria-current]) {
    border-radius: 0.3rem 0.3rem 0 0;
    box-shadow: 0 3px var(--ink);
    color: var(--ink);
  }
  .offline {
    gap: 0.7rem;
    margin-top: 0.5rem;
    padding: 0.7rem 0.7rem 0.3rem;
    border-top: 1px solid var(--rule);
  }
  .tools {
    gap: 0;
    margin-left: auto;
  }
  .tools > :global(button) {
    border-color: transparent;
    background: none;
  }
  @media print {
    header {
      display: none;
    }
  }
  @media (width < 60rem) {
    header {
      padding-inline: 0.7rem;
    }
    nav {
      flex-basis: 100%;
      order: 1;
      justify-content: space-between;
    }
  }
</style>
