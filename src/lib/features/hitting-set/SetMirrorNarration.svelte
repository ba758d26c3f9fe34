<!-- @component What the last turn did, to the instance and in the dictionary. -->
<script lang="ts" generics="Instance">
  import type { Game } from '$lib/core/hangman/game';
  import type { SetProblem } from '$lib/core/reductions/hitting-set/problem';
  import { lastTurnCaption } from '$lib/core/reductions/hitting-set/turn-caption';
  import { Term } from '$lib/features/glossary';
  import { SentenceText } from '$lib/features/reduction';

  interface Props {
    problem: SetProblem<Instance>;
    instance: Instance;
    game: Game;
    d?: number;
  }
  const { problem, instance, game, d = Infinity }: Props = $props();

  const { heading, text, isFault } = $derived(lastTurnCaption(problem, instance, game, d));
</script>

<h2><SentenceText sentence={heading} of={game.dictionary} /></h2>
<p class={{ fault: isFault }}>
  <SentenceText sentence={text} of={game.dictionary} />
  {#if isFault}The encoding is not <Term of="proper" />, so the setter can go on cheating.{/if}
</p>
