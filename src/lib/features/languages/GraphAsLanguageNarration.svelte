<!-- @component Why Theorem 2 holds for expressions and grammars too. -->
<script lang="ts">
  import { counted } from '$lib/core/prose';
  import type { GraphAsLanguage } from './graph-as-language.svelte';
  import Maths from '$lib/kit/ui/Maths.svelte';
  import Value from '$lib/kit/ui/Value.svelte';
  import { Term } from '$lib/features/glossary';

  const { graphAsLanguage }: { graphAsLanguage: GraphAsLanguage } = $props();

  const { reduction, expression } = $derived(graphAsLanguage);
  const order = $derived(reduction.graph.labels.length);
  const [gamma, value] = $derived([reduction.gamma.result, expression.value.result]);
</script>

<h2>Grammars and expressions are hard too</h2>
<p>
  Any list of words can be written as an expression or a grammar. These {counted(order, 'vertex', 'vertices')} give
  {order}
  words of 4 symbols, so the text grows only as fast as the graph.
</p>
<p>
  The smallest dominating set has size <Value
    name="\gamma"
    of={reduction.gamma.soFar}
  />{#if gamma && value && value.lower === gamma.lower - 1}, and the setter forces one miss fewer: <Maths
      tex="W = \gamma - 1"
    />{/if}.
  {#if !reduction.isProper}Some position of these words repeats a symbol, so the proof does not apply to them.{/if}
</p>
<p>
  So whoever can solve either game can solve Dominating Set too. Both games are <Term of="coNP-hard" />.
</p>
