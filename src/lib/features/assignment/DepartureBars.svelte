<!-- @component The families at a wrong turn, marking the one that greedy keeps and the one that the program kept. -->
<script lang="ts">
  import { shownPositions } from '$lib/core/assignment/diagnose';
  import type { Observation } from '$lib/core/assignment/runs';
  import { familiesOf } from '$lib/core/hangman/families';
  import type { Game } from '$lib/core/hangman/game';
  import { FamilyBars } from '$lib/features/hangman';

  const { trace, seen, turn }: { trace: readonly Game[]; seen: readonly Observation[]; turn: number } =
    $props();

  const [before, after, shown] = $derived([trace[turn], trace[turn + 1], seen[turn]]);

  const { guess } = $derived(shown);
  const marks = $derived({
    expected: shownPositions({ guess, mask: after.mask }),
    program: shownPositions(shown),
  });
</script>

<FamilyBars
  game={before}
  {guess}
  families={familiesOf(before.dictionary, before.words, guess)}
  {marks}
  most={4}
/>
