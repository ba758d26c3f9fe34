<!-- @component A strategy: after each answer to the last guess, the next guess. -->
<script lang="ts">
  import { spell, wordLength } from '$lib/core/words/dictionary';
  import { counted } from '$lib/core/prose';
  import type { Strategy } from '$lib/core/wordle/solver';
  import type { StrategyWalk } from './strategy.svelte';
  import Tree, { type TreeNode } from '$lib/kit/plots/Tree.svelte';
  import { markName } from '../marks';

  const { walk }: { walk: StrategyWalk } = $props();

  const PITCH = 16;
  const { dictionary } = $derived(walk.rules);
  const positions = $derived([...Array(wordLength(dictionary)).keys()]);

  function nodeOf(node: Strategy, path: readonly string[], isBest = false): TreeNode {
    const marking = path.at(-1);
    const isOpen = node === walk.nodes[path.length];
    return {
      id: `${path}`,
      lead: marking
        ? {
            width: PITCH * positions.length + 6,
            text: `after ${positions.map((p) => markName(marking, p)).join(' ')}`,
          }
        : undefined,
      label: spell(dictionary, dictionary.words[node.guess]),
      detail: counted(node.words.length, 'word'),
      valueText: `${node.guesses}`,
      isBest,
      children: isOpen ? childrenOf(node, path) : undefined,
      ontoggle: node.branches.length > 0 ? () => (walk.path = isOpen ? path.slice(0, -1) : path) : undefined,
    };
  }

  const childrenOf = ({ branches, guesses }: Strategy, path: readonly string[]): TreeNode[] =>
    branches.map(({ marking, next }) => nodeOf(next, [...path, marking], next.guesses === guesses - 1));
</script>

{#if walk.nodes.length > 0}
  <Tree label="Strategy" counts="guesses needed" root={nodeOf(walk.nodes[0], [])}>
    {#snippet lead(id)}
      {const marking = $derived(id.slice(-positions.length))}
      {#each positions as p (p)}
        <rect
          class={markName(marking, p)}
          x={9 + p * PITCH}
          y="-7"
          width="14"
          height="14"
          rx={markName(marking, p) === 'yellow' ? 7 : 1.5}
        />
      {/each}
    {/snippet}
  </Tree>
{/if}

<style>
  .green {
    fill: var(--green);
  }
  .yellow {
    fill: var(--yellow);
    stroke: var(--on-hit);
  }
  .grey {
    fill: var(--grey);
  }
</style>
