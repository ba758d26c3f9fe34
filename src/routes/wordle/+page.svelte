<script lang="ts">
  import Title from '$lib/kit/ui/Title.svelte';
  import Tabs from '$lib/kit/ui/Tabs.svelte';
  import AlphabetView from '$lib/features/wordle/alphabet/AlphabetView.svelte';
  import CoverView from '$lib/features/wordle/cover/CoverView.svelte';
  import DominationView from '$lib/features/wordle/domination/DominationView.svelte';
  import PlayView from '$lib/features/wordle/play/PlayView.svelte';
  import RecursionView from '$lib/features/wordle/recursion/RecursionView.svelte';
  import StrategyView from '$lib/features/wordle/strategy/StrategyView.svelte';
  import { pageState } from '$lib/kit/saving/page-state.svelte';
  import { Wordle } from '$lib/features/wordle/wordle.svelte';

  const wordle = pageState('wordle', () => new Wordle());

  const TABS = [
    { id: 'play', name: 'Play', purpose: 'any word list' },
    { id: 'strategy', name: 'Solve', purpose: 'a best strategy' },
    { id: 'recursion', name: 'Algorithm', purpose: 'step by step' },
    { id: 'cover', name: 'It is NP-hard', purpose: 'Theorem 1' },
    { id: 'domination', name: 'Even at length 5', purpose: 'Theorem 2' },
    { id: 'alphabet', name: 'Few letters are easy', purpose: 'Theorem 3' },
  ] as const;
</script>

<Title name="Wordle is NP-hard" />
<Tabs label="Parts" tabs={TABS} bind:current={wordle.tab} --tab-width="auto" --narrow-tab-width="30%" />

{#if wordle.tab === 'play'}<PlayView play={wordle.play} />
{:else if wordle.tab === 'strategy'}<StrategyView walk={wordle.strategy} play={wordle.play} />
{:else if wordle.tab === 'recursion'}<RecursionView recursion={wordle.recursion} />
{:else if wordle.tab === 'cover'}<CoverView cover={wordle.cover} />
{:else if wordle.tab === 'domination'}<DominationView domination={wordle.domination} />
{:else}<AlphabetView small={wordle.alphabet} />{/if}
