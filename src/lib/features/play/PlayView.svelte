<script lang="ts">
  import { nameOfOpponent } from '$lib/core/hangman/opponent';
  import { FIGURE_1, MAX_MISSES, type Play } from './play.svelte';
  import { Hint, MatchBoard, RoleChoice, SpokenBoard, TieRuleSelect } from '$lib/features/hangman';
  import MatchControls from '$lib/kit/match/MatchControls.svelte';
  import Waiting from '$lib/kit/match/Waiting.svelte';
  import Working from '$lib/kit/query/Working.svelte';
  import Choice from '$lib/kit/ui/Choice.svelte';
  import NumberField from '$lib/kit/ui/NumberField.svelte';
  import Settings from '$lib/kit/ui/Settings.svelte';
  import Stepper from '$lib/kit/timeline/Stepper.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import { offerWords, WordPicker } from '$lib/features/words';
  import ByLength from './ByLength.svelte';
  import Cheating from './Cheating.svelte';
  import EditRule from './EditRule.svelte';
  import FixedParameter from './FixedParameter.svelte';
  import GameTree from './GameTree.svelte';
  import PlayNarration from './PlayNarration.svelte';
  import Review from './Review.svelte';
  import { Term } from '$lib/features/glossary';

  const { play }: { play: Play } = $props();

  const { match, view } = $derived(play);
  const opponent = $derived(nameOfOpponent(match.opponent));
  const isHeuristic = $derived(match.opponent !== 'optimal');
  $effect(() => match.connect());
  offerWords(() => play.words.dictionary);

  let playing = $state(false);
</script>

{#snippet controls()}<Stepper timeline={match} unit="Turn" bind:playing />{/snippet}

<Workbench
  showsResult={view === 'game' && match.hasJustEnded}
  controls={view === 'lengths' ? undefined : controls}
  --side-width="23rem"
  --narration-size={view === 'lengths' ? undefined : '1.25rem'}
>
  {#snippet toolbar()}
    <Choice
      label="View"
      options={{ game: 'Game', review: 'Review', tree: 'Tree', lengths: 'By length' }}
      bind:value={play.view}
    />
    {#if view === 'game'}<label class="cheating">
        <input type="checkbox" bind:checked={play.showCheating} /> Show the cheating
      </label>{/if}
    {#if view !== 'lengths'}<MatchControls {match} onnew={() => play.newGame()} />{/if}
  {/snippet}

  {#snippet picture()}
    {#if view === 'game'}
      <div class={['game stack', { alone: !play.showCheating && match.role !== 'setter' }]}>
        <MatchBoard {match} />
        {#if play.showCheating && (match.role !== 'setter' || match.winner)}
          <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take focus) -->
          <section class="card stack" aria-label="The cheating" tabindex="0"><Cheating {play} /></section>
        {/if}
      </div>
    {:else if view === 'review'}<Review {play} />
    {:else if view === 'tree'}<GameTree {play} />
    {:else}<ByLength {play} />{/if}
  {/snippet}

  {#snippet narration()}
    {#if view === 'game'}<PlayNarration {play} />
    {:else if view === 'review'}
      <h2>Which moves could have been better?</h2>
      <p>
        The <Term of="value" /> is the misses made plus those to come if a perfect guesser plays on against {opponent}.
        A poor guess raises it{isHeuristic
          ? '. An answer is marked if another would have cost the guesser more'
          : ', and a poor answer lowers it'}.
      </p>
    {:else if view === 'tree'}
      <h2>Every way the game can go on</h2>
      <p>
        Open a guess to see its <Term of="family" as="families" />, and a family to see the next guesses. The
        number at the right counts the misses still to come if a perfect guesser plays on against {opponent}.
      </p>
      <p>
        {isHeuristic
          ? 'Thick branches are the best guesses, which have the smallest number. The setter’s answer to each guess is marked “kept”.'
          : 'Thick branches are best moves: the smallest number for the guesser, and the largest for the setter.'}
      </p>
    {:else}<FixedParameter {play} />{/if}
    {#if view !== 'lengths'}<Hint {match} />{/if}
  {/snippet}

  {#if view === 'review' || view === 'tree'}<SpokenBoard {match} />{/if}
  <Waiting {match} />
  <Working query={match.ruleAnswer} what="your setter’s answer" verb="Waiting for" />

  <Settings>
    {#if view === 'lengths'}
      <WordPicker choice={play.words} bind:lengthInView={play.lengths.chosen} />
    {:else}
      <WordPicker choice={play.words} />
    {/if}
    {#if view === 'game'}
      <div class="row">
        <RoleChoice {match} bind:playing />
        <NumberField
          label="Miss limit d"
          value={play.d}
          onchange={(d) => (play.d = d)}
          min={1}
          max={MAX_MISSES}
        />
      </div>
    {/if}
    <div class="row">
      {#if view === 'game' && match.role !== 'setter'}
        <label>
          Setter <select bind:value={play.setter}>
            <option>honest</option><option>greedy</option><option>optimal</option><option value="rule">
              your own
            </option>
          </select>
        </label>
      {/if}
      {#if view === 'lengths' || play.setter === 'greedy'}<TieRuleSelect bind:value={play.ties} />
      {:else if play.setter === 'rule' && match.role !== 'setter'}<EditRule {play} />{/if}
    </div>
    {#if view === 'game'}
      <div class="row">
        <span class="caption">Examples</span>
        {#each FIGURE_1 as example (example.name)}<button onclick={() => play.openExample(example)}>
            {example.name}
          </button>{/each}
      </div>
    {/if}
  </Settings>
</Workbench>

<style>
  .game {
    --mask-size: 3.6rem;
    --gallows-height: 6.6rem;
    --key-size: 2.6rem;
    position: relative;
    flex: 1;
    min-height: 0;
    overflow-y: auto;
  }
  .alone {
    --mask-size: 5rem;
    --gallows-height: min(16rem, 36vw);
    --key-size: 3.4rem;
    display: grid;
  }
  .alone > :global(*) {
    justify-content: space-evenly;
  }
  section {
    position: relative;
    flex: 1;
    min-height: 6rem;
    overflow-y: auto;
  }
  @media (width < 60rem) {
    section {
      flex: none;
      max-height: 16rem;
    }
  }
  @media (width >= 60rem) {
    .game {
      --key-width: calc(100% / 13 - 0.2rem);
    }
  }
  .cheating {
    margin-left: 0.6rem;
  }
</style>
