<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { counted } from '$lib/core/prose';
  import { MAX_GAP, MAX_MADE_UP_LENGTH, type Counterexample } from '$lib/state/counterexample.svelte';
  import Choice from '../ui/Choice.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Working from '../ui/Working.svelte';
  import WordPicker from '../words/WordPicker.svelte';

  const { work }: { work: Counterexample } = $props();
  const { search } = $derived(work);
</script>

<section class="card stack" aria-label="Find">
  <Choice
    label="Source"
    options={{ list: 'From a word list', alphabet: 'Made-up words' }}
    bind:value={work.origin}
  />
  {#if work.origin === 'list'}
    <WordPicker choice={work.words} />
  {:else}
    <label>
      Alphabet <input autocapitalize="off" spellcheck="false" maxlength="100" bind:value={work.alphabet} />
    </label>
    <NumberField
      label="Length"
      value={work.length}
      onchange={(n) => (work.length = n)}
      min={1}
      max={MAX_MADE_UP_LENGTH}
    />
  {/if}
  <div class="row">
    <NumberField label="Gap" value={work.gap} onchange={(n) => (work.gap = n)} min={1} max={MAX_GAP} />
    <NumberField label="Seed" value={work.seed} onchange={(n) => (work.seed = n)} min={0} max={1e9} />
    <button class="primary push" onclick={() => work.find()}><Search /> Find</button>
  </div>
  <Working query={search} what="a gap of {work.request?.gap}">
    {#if search.soFar}<span>
        Tried {counted(search.soFar.tried, 'dictionary', 'dictionaries')}; the best gap is {search.soFar
          .bestGap}.
      </span>{/if}
  </Working>
  <p class="aside" role="status">
    {#if work.isMinimal}Found {counted(work.dictionary.words.length, 'word')}, and none can be removed. Find
      again for others.{/if}
  </p>
  {#if search.result && search.result.outcome !== 'found'}
    <p class="fault" role="alert">
      <b>{search.result.outcome === 'impossible' ? 'None exists.' : 'None found.'}</b>
      {search.result.reason}
    </p>
  {/if}
</section>

<style>
  section {
    margin-top: auto;
    padding: 0.6rem;
    font-size: 0.95rem;
  }
  p:empty {
    position: absolute;
  }
  label input {
    flex: 1;
    min-width: 0;
    font-family: var(--mono);
  }
</style>
