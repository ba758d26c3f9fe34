<!-- @component A game against the greedy setter. Paper shows a finished game, and how the setter played it. -->
<script lang="ts">
  import { counted } from '$lib/core/prose';
  import { OPENING } from '$lib/features/greedy';
  import { Confession, EnglishGame, EnglishMatch } from '$lib/features/home';
  import { printing } from '$lib/kit/ui/printing.svelte';
  import { playPage } from '../full-pages';
  import Figure from '../parts/Figure.svelte';
  import type { Article } from '../article.svelte';

  const { article }: { article: Article } = $props();

  const { english } = $derived(article);
  const { symbols } = $derived(english.dictionary);

  /** The game that is printed: the reader's guesses, and then common letters until it ends. */
  const finished = $derived.by(() => {
    const match = new EnglishMatch();
    for (const { guess } of english.game.turns) match.guess(guess);
    for (const letter of [...'eaoiustlnr', ...symbols]) match.guess(symbols.indexOf(letter));
    return match;
  });

  const page = $derived(
    playPage((play) => {
      play.words.choose(OPENING.list, OPENING.length);
      Object.assign(play, { setter: 'greedy', d: english.d });
      const onKeyboard = (guess: number) => play.dictionary.symbols.indexOf(symbols[guess]);
      play.match.restart(english.game.turns.map((turn) => ({ ...turn, guess: onKeyboard(turn.guess) })));
    }),
  );
</script>

<Figure {page}>
  <div class="unprinted"><EnglishGame match={english} /></div>
  {#if printing.hasBegun}<div class="printed card stack"><Confession match={finished} /></div>{/if}
  {#snippet caption()}
    <span class="unprinted">
      You are the guesser, and have made {english.game.misses} of the {english.d} misses that lose the game.
    </span>
    {#if printing.hasBegun}<span class="printed">
        A game that the guesser lost, with {counted(finished.game.misses, 'miss', 'misses')}, and how the
        setter played it.
      </span>{/if}
  {/snippet}
</Figure>
