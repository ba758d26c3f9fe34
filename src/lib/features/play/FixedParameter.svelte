<!-- @component Section 6's bound on the table, beside what the search really needed. -->
<script lang="ts">
  import { describeRange } from '$lib/core/bounds';
  import { fixedParameterBound } from '$lib/core/hangman/by-length';
  import { counted } from '$lib/core/prose';
  import type { Play } from './play.svelte';
  import Maths from '$lib/kit/ui/Maths.svelte';
  import { Term } from '$lib/features/glossary';

  const { play }: { play: Play } = $props();

  const { sigma, n, k, cells } = $derived(fixedParameterBound(play.words.dictionaryOf(play.lengths.chosen)));
  const values = $derived(play.lengths.values.find(({ at }) => at === k));
  const digits = $derived(`${cells}`);
  const size = $derived(
    digits.length < 7
      ? `= ${digits}`
      : String.raw`\approx ${digits[0]}.${digits[1]} \times 10^{${digits.length - 1}}`,
  );
</script>

<h2>
  {#if values}At length {k}, optimal forces {describeRange(values.optimal)} and greedy {describeRange(
      values.greedy,
    )}{:else}Solving length {k}…{/if}
</h2>
<p>
  How can we solve it, if the problem is <Term of="coNP-hard" />? The proof needs an alphabet as large as its
  graph. If the number of letters σ and the length k are fixed, a table of all game positions grows only with
  the number of words n. So the problem is <Term of="fixed-parameter tractable" /> (Section 6). Here the table has
  at most
</p>
<p>
  <Maths tex={String.raw`\sigma n 2^{\sigma} 2^{k} = ${sigma} \cdot ${n} \cdot 2^{${sigma + k}} ${size}`} />
</p>
<p>
  cells. {#if values?.optimal.exact}The search visited <b>{counted(values.optimal.states, 'state')}</b>, and
    could skip the rest.{/if}
</p>
{#if k > sigma}
  <p>
    Our own working shows that long words do no harm. The letters guessed and any one word that is left fix a
    position, so there are at most <Maths tex={String.raw`n 2^{\sigma} = ${n} \cdot 2^{${sigma}}`} /> positions,
    whatever the length.
  </p>
{/if}
