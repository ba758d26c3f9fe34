<!-- @component One game, shown on the instance, in the dictionary and on the board. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isMiss } from '$lib/core/hangman/families';
  import { counted } from '$lib/core/prose';
  import { Hint, MatchBoard, RoleChoice } from '$lib/features/hangman';
  import MatchControls from '$lib/kit/match/MatchControls.svelte';
  import Deferred from '$lib/kit/ui/Deferred.svelte';
  import NumberField from '$lib/kit/ui/NumberField.svelte';
  import Stepper from '$lib/kit/timeline/Stepper.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import Working from '$lib/kit/query/Working.svelte';
  import MirrorPlot from './MirrorPlot.svelte';
  import type { Stages } from './stages.svelte';
  import WordTable from './WordTable.svelte';
  import Waiting from '$lib/kit/match/Waiting.svelte';

  interface Props {
    stages: Stages;
    picture: Snippet;
    /** The heading that asks for a first guess. */
    invitation: string;
    /** What the mirror counts beside the words left, such as “Vertices undominated”. */
    open: string;
    /** Ends the sentence “All 10 words are possible, and …”. */
    atStart: Snippet;
    lastTurn: Snippet;
    /** If this is given, only the game is shown, as part of a long page, with this snippet under it. */
    brief?: Snippet;
  }
  const { stages, picture, invitation, open, atStart, lastTurn, brief }: Props = $props();

  const { match, solution, d } = $derived(stages);
  const { game } = $derived(match);
  $effect(() => void (match.connect(), solution.connect()));

  /** What the last miss struck out, or what the last hit left. */
  const changed = $derived.by(() => {
    const turn = game.turns.at(-1);
    if (!turn) return [];
    if (!isMiss(turn)) return game.words;
    return match.trace[match.step - 1].words.filter((w) => game.dictionary.words[w].includes(turn.guess));
  });

  let playing = $state(false);
</script>

{#snippet toolbar()}
  <RoleChoice {match} bind:playing />
  {#if stages.fixedD === undefined}<NumberField
      label="Miss limit d"
      value={d}
      onchange={(n) => (stages.d = n)}
      min={1}
      max={game.dictionary.symbols.length}
    />{/if}
  <MatchControls {match} />
{/snippet}

{#snippet controls()}<Stepper timeline={match} unit="Turn" bind:playing />{/snippet}

{#snippet table()}
  <WordTable
    dictionary={game.dictionary}
    left={game.words}
    found={game.mask}
    {changed}
    clashes={stages.clashes}
    {...stages.tableLook}
  />
{/snippet}

<Workbench
  showsResult={match.hasJustEnded}
  {picture}
  toolbar={brief ? undefined : toolbar}
  controls={brief ? undefined : controls}
>
  {#snippet words()}
    {#if brief}<Deferred height="20rem">{@render table()}</Deferred>{:else}{@render table()}{/if}
  {/snippet}

  {#snippet board()}
    <MatchBoard {match} keyOrder={stages.keyOrder} />
  {/snippet}

  {#snippet narration()}
    {#if game.turns.length > 0}
      {@render lastTurn()}
    {:else}
      <h2>
        {{
          guesser: invitation,
          setter: 'You may change the word, but never lie',
          watcher: 'Both sides play perfectly',
        }[match.role]}
      </h2>
      <p>
        {game.words.length > 1 ? `All ${game.words.length} words are possible` : 'There is only one word'},
        and {@render atStart()}.
        {#if d}The setter wins at {counted(d, 'miss', 'misses')}.{/if}
      </p>
    {/if}
    <Hint {match} />
  {/snippet}

  {#if stages.fixedD === undefined}<Working
      query={solution}
      what="{stages.reduction.quantity.name}, the starting d"
    />{/if}
  <Waiting {match} />
  {#if brief}
    {@render brief()}
  {:else if match.role === 'setter' ? match.winner : match.step > 0}
    <MirrorPlot {stages} {open} />
  {/if}
</Workbench>
