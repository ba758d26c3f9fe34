<!-- @component A language to edit, its words of one length, and a game on them. -->
<script lang="ts">
  import { isMachine } from '$lib/core/languages/language';
  import { MAX_WORD_LENGTH } from '$lib/core/limits';
  import { counted, formatNumber } from '$lib/core/prose';
  import { incompleteMark } from '$lib/core/words/formats/incomplete';
  import { formatWordsText } from '$lib/core/words/formats/write';
  import { offerWords } from '$lib/features/words';
  import type { Projector } from './projector.svelte';
  import { Hint, MatchBoard, RoleChoice } from '$lib/features/hangman';
  import MatchControls from '$lib/kit/match/MatchControls.svelte';
  import Waiting from '$lib/kit/match/Waiting.svelte';
  import { OpenInPlay } from '$lib/features/play';
  import Choice from '$lib/kit/ui/Choice.svelte';
  import NumberField from '$lib/kit/ui/NumberField.svelte';
  import Settings from '$lib/kit/ui/Settings.svelte';
  import Stepper from '$lib/kit/timeline/Stepper.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import Working from '$lib/kit/query/Working.svelte';
  import BudgetField from './BudgetField.svelte';
  import { NOTATION_NAMES } from './notations';
  import { offerText } from './offer-text';
  import ProjectedWords from './ProjectedWords.svelte';
  import ProjectionNarration from './ProjectionNarration.svelte';
  import SourceEditor from './SourceEditor.svelte';

  const { projector }: { projector: Projector } = $props();

  const { match, query, notation, projection, isPlayable, dictionary } = $derived(projector);
  const progress = $derived(query.soFar && 'tried' in query.soFar ? query.soFar : undefined);
  $effect(() => projector.connect());

  offerText(() => ({ name: NOTATION_NAMES[notation], text: projector.text }));
  offerWords(
    () => (projector.isCurrent && isPlayable ? dictionary : undefined),
    () => 'Dictionary',
  );
  offerText(() => ({
    name: 'Words accepted so far',
    text:
      projector.isCurrent && projection?.dictionary && !isPlayable
        ? `${incompleteMark(projection.unknownCount)}\n${formatWordsText(dictionary)}`
        : undefined,
  }));

  let playing = $state(false);
</script>

<Workbench --side-width="23rem" --mask-size="3rem" --key-size="2.3rem" --narration-size="1.2rem">
  {#snippet toolbar()}
    <div class="notations">
      <Choice label="Notation" options={NOTATION_NAMES} bind:value={projector.notation} />
    </div>
    <NumberField
      label="Length"
      value={projector.length}
      onchange={(k) => (projector.length = k)}
      min={1}
      max={MAX_WORD_LENGTH}
    />
    {#if isPlayable}<MatchControls {match} />{/if}
  {/snippet}

  {#snippet picture()}
    <div class={['sides', { beside: isMachine(notation) }]}>
      <SourceEditor
        {notation}
        source={projector}
        problem={projector.error ?? projector.problem}
        notes={projection?.notes}
      />
      <ProjectedWords {projector} />
    </div>
  {/snippet}

  {#snippet controls()}
    {#if isPlayable}<Stepper timeline={match} unit="Turn" bind:playing />{/if}
  {/snippet}

  {#snippet board()}
    {#if isPlayable}<div class="stack" inert={!projector.isCurrent}><MatchBoard {match} /></div>{/if}
  {/snippet}

  {#snippet narration()}
    <ProjectionNarration {projector} />
    {#if isPlayable}<Hint {match} />{/if}
  {/snippet}

  {#if !projector.error}
    <Working {query} what="the words">
      {#if progress}<span>
          {formatNumber(progress.tried)} of {counted(progress.total, 'string')} tried.
        </span>{/if}
    </Working>
  {/if}
  <Working query={projector.value} what="W" />
  {#if isPlayable}<Waiting {match} />{/if}

  <Settings>
    {#if notation === 'turing' || projection?.unknownCount}<BudgetField of={projector} />{/if}
    {#if isPlayable}
      <div class="row">
        <RoleChoice {match} bind:playing />
        <span inert={!projector.isCurrent}>
          <OpenInPlay {dictionary} name={NOTATION_NAMES[notation]} label="Open in Play" />
        </span>
      </div>
    {/if}
  </Settings>
</Workbench>

<style>
  .sides {
    display: grid;
    flex: 1;
    grid-template: fit-content(60%) minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.5rem var(--gap);
    min-height: 0;
  }
  /* A machine's text is long and narrow. */
  .beside {
    grid-template: minmax(0, 1fr) / 1fr 1fr;
  }
  @media (width < 60rem) {
    .notations {
      max-width: 100%;
      font-size: 0.9rem;
    }
    .sides {
      grid-template: auto 1fr / minmax(0, 1fr);
    }
  }
</style>
