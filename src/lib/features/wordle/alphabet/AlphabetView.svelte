<script lang="ts">
  import { MAX_SIGMA, MAX_STRING_LENGTH, type SmallAlphabet } from './small-alphabet.svelte';
  import MatchControls from '$lib/kit/match/MatchControls.svelte';
  import { WordChips } from '$lib/features/hangman';
  import Choice from '$lib/kit/ui/Choice.svelte';
  import NumberField from '$lib/kit/ui/NumberField.svelte';
  import Stepper from '$lib/kit/timeline/Stepper.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import { WordPicker } from '$lib/features/words';
  import GuessField from '../GuessField.svelte';
  import SetterSelect from '../SetterSelect.svelte';
  import Settings from '$lib/kit/ui/Settings.svelte';
  import WordleBoard from '../WordleBoard.svelte';
  import Waiting from '$lib/kit/match/Waiting.svelte';
  import AlphabetNarration from './AlphabetNarration.svelte';
  import AlphabetPicture from './AlphabetPicture.svelte';

  const { small }: { small: SmallAlphabet } = $props();

  const { match } = $derived(small);
  $effect(() => match.connect());
</script>

<Workbench showsResult={match.hasJustEnded}>
  {#snippet toolbar()}
    <Choice
      label="Dictionary"
      options={{ strings: 'Every string', list: 'A word list' }}
      bind:value={() => small.source, (source) => small.change({ source })}
    />
    {#if small.source === 'strings'}
      <NumberField
        label="Symbols σ"
        value={small.sigma}
        onchange={(sigma) => small.change({ sigma })}
        min={2}
        max={MAX_SIGMA}
      />
      <NumberField
        label="Length"
        value={small.length}
        onchange={(length) => small.change({ length })}
        min={1}
        max={MAX_STRING_LENGTH}
      />
    {/if}
    <MatchControls {match} />
  {/snippet}
  {#snippet picture()}<AlphabetPicture {small} />{/snippet}
  {#snippet controls()}<Stepper timeline={match} unit="Turn" />{/snippet}
  {#snippet board()}
    <WordleBoard {match} rows={small.source === 'strings' ? small.sigma : 4} --board-height="11rem" />
    <GuessField {match} words={small.source === 'list' ? small.words : undefined} />
  {/snippet}
  {#snippet narration()}<AlphabetNarration {small} />{/snippet}

  <Waiting {match} />
  {#if small.source === 'strings'}<WordChips
      game={match.game}
      most={10}
      onguess={(word) => match.guess(word)}
    />{/if}
  <Settings>
    {#if small.source === 'list'}<WordPicker choice={small.words} />{/if}
    <SetterSelect {match} />
  </Settings>
</Workbench>
