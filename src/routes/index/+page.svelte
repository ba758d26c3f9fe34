<script lang="ts">
  import Definition from '$lib/features/glossary/Definition.svelte';
  import { GLOSSARY, isTerm } from '$lib/features/glossary/glossary';
  import HardnessTable from '$lib/features/paper-index/HardnessTable.svelte';
  import PaperIndex from '$lib/features/paper-index/PaperIndex.svelte';
  import { PAPERS } from '$lib/features/paper-index/papers';
  import Title from '$lib/kit/ui/Title.svelte';
  import Tabs from '$lib/kit/ui/Tabs.svelte';
  import { Reference } from '$lib/features/paper-index/reference.svelte';
  import { pageState } from '$lib/kit/saving/page-state.svelte';

  const reference = pageState('index', () => new Reference());

  const TABS = [
    { id: 'hangman', name: 'Evil Hangman', purpose: 'result by result' },
    { id: 'wordle', name: 'Wordle', purpose: 'a second paper' },
    { id: 'hardness', name: 'Hardness', purpose: 'known and open' },
    { id: 'glossary', name: 'Glossary', purpose: 'the words that we use' },
  ] as const;
</script>

<Title name="Index" />
<Tabs label="Index" tabs={TABS} bind:current={reference.tab} />

{#key reference.tab}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take focus) -->
  <section class="card" tabindex="0" aria-label="Entries">
    {#if reference.tab === 'glossary'}
      <dl>
        {#each Object.keys(GLOSSARY).filter(isTerm) as term (term)}<div>
            <dt>{term}</dt>
            <dd><Definition of={term} /></dd>
          </div>{/each}
      </dl>
    {:else if reference.tab === 'hardness'}
      <HardnessTable />
    {:else if reference.tab === 'hangman'}
      <PaperIndex paper={PAPERS.hangman}>
        You can also <a href="#/read">read the whole proof as an article</a>, or
        <a href="#/encodings">count and break the encodings of a graph</a>.
      </PaperIndex>
    {:else}<PaperIndex paper={PAPERS.wordle} />{/if}
  </section>
{/key}

<style>
  section {
    position: relative;
    padding-inline: max(var(--gap), 50% - 33rem);
    overflow-y: auto;
    font-size: 1.1rem;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: 0.7rem 2rem;
    font-size: 1rem;
  }

  dt {
    font: 600 1.15rem var(--display);
  }
</style>
