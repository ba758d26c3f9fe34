<script lang="ts">
  import { lettersOf } from '$lib/core/text/letters';
  import { offerWords } from '$lib/features/words';
  import type { WordlePlay } from './play.svelte';
  import GuessField from '../GuessField.svelte';
  import MarkLegend from '../MarkLegend.svelte';
  import WordleBoard from '../WordleBoard.svelte';
  import Letters from './Letters.svelte';

  const { play }: { play: WordlePlay } = $props();

  const MOST_LETTERS = 39;
  const { match } = $derived(play);
  let text = $state('');
  const draft = $derived(/\s/.test(text) ? (text.match(/\S+/g) ?? []) : lettersOf(text));

  /** A symbol of several letters is ended by a space. */
  function write(symbols: readonly string[]) {
    const end = symbols.some((symbol) => lettersOf(symbol).length > 1) ? ' ' : '';
    text = symbols.map((symbol) => symbol + end).join('');
  }

  offerWords(() => play.dictionary);
</script>

<section class="card stack" aria-label="The game">
  <div class="frame"><WordleBoard {match} rows={6} {draft} /></div>
  <MarkLegend />
  {#if play.dictionary.symbols.length <= MOST_LETTERS}<Letters
      game={match.game}
      ontype={(symbol) => draft.length < play.words.length && write([...draft, symbol])}
      onerase={() => write(draft.slice(0, -1))}
    />{/if}
  <GuessField {match} words={play.words} bind:text />
</section>

<style>
  section {
    --largest-mark: 4.6rem;
    flex: 1;
    justify-content: space-between;
    gap: 0.4rem;
    overflow: auto;
  }
  .frame {
    --board-height: 17rem;
  }

  /* The board takes the height that is left, so it gives way to a message about a guess. */
  @media (width >= 60rem) {
    .frame {
      --board-height: min(100cqh, 30rem);
      container-type: size;
      flex: 1;
      min-height: 9rem;
    }
  }
</style>
