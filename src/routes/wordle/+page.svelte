<script lang="ts">
  import Title from '$lib/components/site/Title.svelte';
  import Tabs from '$lib/components/ui/Tabs.svelte';
  import AlphabetView from '$lib/components/wordle/alphabet/AlphabetView.svelte';
  import CoverView from '$lib/components/wordle/cover/CoverView.svelte';
  import DominationView from '$lib/components/wordle/domination/DominationView.svelte';
  import PlayView from '$lib/components/wordle/play/PlayView.svelte';
  import RecursionView from '$lib/components/wordle/recursion/RecursionView.svelte';
  import StrategyView from '$lib/components/wordle/strategy/StrategyView.svelte';
  import { keeper } from '$lib/state/saving/keeper.svelte';
  import { wordle } from '$lib/state/wordle/wordle.svelte';

  keeper.keep('wordle', wordle);

  const TABS = [
    { id: 'play', name: 'Play', purpose: 'any word list' },
    { id: 'strategy', name: 'Solve', purpose: 'a best strategy' },
    { id: 'recursion', name: 'Algorithm', purpose: 'step by step' },
    { id: 'cover', name: 'Theorem 1', purpose: 'set cover' },
    { id: 'domination', name: 'Theorem 2', purpose: 'five letters' },
    { id: 'alphabet', name: 'Theorem 3', purpose: 'few symbols' },
  ] as const;
</script>

<Title name="Wordle is NP-hard" />
<Tabs label="Parts" tabs={TABS} bind:current={wordle.tab} --narrow-tab-width="30%" />

{#if wordle.tab === 'play'}<PlayView play={wordle.play} />
{:else if wordle.tab === 'strategy'}<StrategyView walk={wordle.strategy} play={wordle.play} />
{:else if wordle.tab === 'recursion'}<RecursionView recursion={wordle.recursion} />
{:else if wordle.tab === 'cover'}<CoverView cover={wordle.cover} />
{:else if wordle.tab === 'domination'}<DominationView domination={wordle.domination} />
{:else}<AlphabetView small={wordle.alphabet} />{/if}
