<script lang="ts">
  import type { WordlePlay } from './play.svelte';
  import MatchControls from '$lib/kit/match/MatchControls.svelte';
  import Stepper from '$lib/kit/timeline/Stepper.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import { WordPicker } from '$lib/features/words';
  import FeasibleOnly from '../FeasibleOnly.svelte';
  import SetterSelect from '../SetterSelect.svelte';
  import Settings from '$lib/kit/ui/Settings.svelte';
  import Waiting from '$lib/kit/match/Waiting.svelte';
  import PlayNarration from './PlayNarration.svelte';
  import PlayPicture from './PlayPicture.svelte';
  import PlayWords from './PlayWords.svelte';

  const { play }: { play: WordlePlay } = $props();

  const { match } = $derived(play);
  $effect(() => match.connect());
</script>

{#snippet words()}<PlayWords {play} />{/snippet}

<Workbench
  showsResult={match.hasJustEnded}
  words={play.showWords ? words : undefined}
  --side-width="23rem"
  --narration-size="1.25rem"
>
  {#snippet toolbar()}
    <label><input type="checkbox" bind:checked={play.showWords} /> Show the words left</label>

    <MatchControls {match} />
  {/snippet}
  {#snippet picture()}<PlayPicture {play} />{/snippet}
  {#snippet controls()}<Stepper timeline={match} unit="Turn" />{/snippet}
  {#snippet narration()}<PlayNarration {play} />{/snippet}

  <Waiting {match} />
  <Settings>
    <WordPicker choice={play.words} />
    <SetterSelect {match} />
    <FeasibleOnly bind:checked={play.feasibleOnly} />
    <div class="row">
      <span class="caption">Examples</span>
      <button onclick={() => play.openExample()}>A repeated letter</button>
    </div>
  </Settings>
</Workbench>
