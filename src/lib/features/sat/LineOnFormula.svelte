<!-- @component The formula, with the clauses marked whose words the current line of the proof mentions. -->
<script lang="ts">
  import { opposite, type Formula, type Literal } from '$lib/core/reductions/sat/formula';
  import type { ArgumentCursor } from '$lib/features/reduction';
  import FormulaPicture from './FormulaPicture.svelte';

  const { formula, cursor }: { formula: Formula; cursor: ArgumentCursor } = $props();

  const { marks = {}, usesPicks, dictionary } = $derived({ ...cursor.current });
  // Any one revealed letter is enough to tell which word the setter holds.
  const secret = $derived(
    dictionary?.words.findIndex((word) => word.some((symbol, p) => symbol === marks.found?.[p])),
  );

  /** A click changes the value of its own variable, and leaves the others. */
  function pick(literal: Literal) {
    const others = cursor.picks.filter((other) => other !== opposite(literal));
    if (!others.includes(literal)) cursor.ownPicks = [...others, literal].sort((a, b) => a - b);
    else cursor.toggle(literal);
  }
</script>

<FormulaPicture
  {formula}
  missed={marks.guessed}
  hit={marks.followed}
  spoken={marks.spoken}
  {secret}
  onliteral={usesPicks ? pick : undefined}
>
  {#if usesPicks}<b>{cursor.argument.choice?.prompt}</b>{:else}Each line is a word.{/if}
</FormulaPicture>
