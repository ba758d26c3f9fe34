<script lang="ts">
  import { COVER_EXAMPLES, type CoverReduction } from './cover.svelte';
  import { MAX_ELEMENTS, MAX_SETS } from './family-editor.svelte';
  import { FromShelf } from '$lib/features/shelf';
  import UndoRedo from '$lib/kit/timeline/UndoRedo.svelte';
  import MatchControls from '$lib/kit/match/MatchControls.svelte';
  import NumberField from '$lib/kit/ui/NumberField.svelte';
  import Slider from '$lib/kit/ui/Slider.svelte';
  import Stepper from '$lib/kit/timeline/Stepper.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import FeasibleOnly from '../FeasibleOnly.svelte';
  import SetterSelect from '../SetterSelect.svelte';
  import Settings from '$lib/kit/ui/Settings.svelte';
  import WordleBoard from '../WordleBoard.svelte';
  import Waiting from '$lib/kit/match/Waiting.svelte';
  import CoverNarration from './CoverNarration.svelte';
  import CoverPicture from './CoverPicture.svelte';
  import CoverVerdicts from './CoverVerdicts.svelte';

  const { cover }: { cover: CoverReduction } = $props();

  const { editor, match, walkthrough } = $derived(cover);
  const { elements, sets } = $derived(cover.family);
  $effect(() => cover.connect());
</script>

<Workbench showsResult={match.hasJustEnded}>
  {#snippet toolbar()}
    {#if walkthrough.stage === 'sets'}
      <NumberField
        label="Elements"
        value={elements.length}
        onchange={(size) => editor.resize(size, sets.length)}
        min={2}
        max={MAX_ELEMENTS}
      />
      <NumberField
        label="Sets"
        value={sets.length}
        onchange={(count) => editor.resize(elements.length, count)}
        min={1}
        max={MAX_SETS}
      />
      <UndoRedo
        history={editor.history}
        onundo={() => editor.history.undo()}
        onredo={() => editor.history.redo()}
      />
      <FromShelf piece={editor.work} />
    {:else}
      <button onclick={() => (walkthrough.step = 0)}>Edit the sets</button>
    {/if}
    {#if !cover.problem}<Slider label="c" min={0} max={sets.length} bind:value={cover.c} />{/if}
    {#if walkthrough.stage === 'game'}<MatchControls {match} />{/if}
  {/snippet}
  {#snippet picture()}<CoverPicture {cover} />{/snippet}
  {#snippet controls()}<Stepper timeline={cover.timeline} />{/snippet}
  {#snippet board()}
    {#if !cover.problem}
      <CoverVerdicts {cover} />
      {#if walkthrough.stage === 'game'}<WordleBoard
          {match}
          rows={cover.value.result?.upper}
          --board-height="8rem"
        />{/if}
    {/if}
  {/snippet}
  {#snippet narration()}<CoverNarration {cover} />{/snippet}

  {#if !cover.problem}<Waiting {match} />{/if}
  <Settings>
    <details>
      <summary>Examples and rules{cover.feasibleOnly ? ': only words that fit' : ''}</summary>
      <div class="stack">
        <div class="row">
          {#each COVER_EXAMPLES as { name, family, doubles } (name)}
            <button onclick={() => cover.load(family, doubles)}>{name}</button>
          {/each}
        </div>
        <label><input type="checkbox" bind:checked={cover.doubles} /> Double the elements</label>
        <FeasibleOnly bind:checked={cover.feasibleOnly} />
        <SetterSelect {match} />
      </div>
    </details>
  </Settings>
</Workbench>
