<script lang="ts" module>
  import { say } from '$lib/core/reductions/sentence';
  import { formatNumber } from '$lib/core/prose';
  import { wordsWithout } from '$lib/core/reductions/guesses';
  import type { Section } from '../section';

  export const id = 'cheating-game';
  export const title = 'A game that cheats you';

  export const check: Section['check'] = ({ english: { dictionary } }) => {
    const left = wordsWithout(dictionary, [dictionary.symbols.indexOf('e')]);
    return {
      dictionary,
      question: say`You guess e, and the setter wants to say “miss”. When may it?`,
      answer: say`Whenever some word that still fits has no e. At the start of this game, ${formatNumber(left.length)} of the ${formatNumber(dictionary.words.length)} words have none.`,
    };
  };
</script>

<script lang="ts">
  import { counted } from '$lib/core/prose';
  import { OPENING } from '$lib/features/greedy';
  import { Confession, EnglishGame, EnglishMatch } from '$lib/features/home';
  import { playPage } from '../full-pages';
  import Figure from '../parts/Figure.svelte';
  import type { Article } from '../article.svelte';
  import Paragraph from '../parts/Paragraph.svelte';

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

<Paragraph
  text="In Hangman, the *setter* picks a word from a list that both players know, the *dictionary*, and
  shows a blank for each letter. The *guesser* tries letters one at a time. If the word holds the
  letter, that is a *hit*, and the setter shows every position where it stands. Otherwise it is a
  *miss*. Hits are free. The guesser wins by spelling the word, and the setter wins if the misses
  reach an agreed number first."
/>

<Figure {page}>
  <div class="unprinted"><EnglishGame match={english} /></div>
  <div class="printed card stack"><Confession match={finished} /></div>
  {#snippet caption()}
    <span class="unprinted">
      You are the guesser, and have made {english.game.misses} of the {english.d} misses that lose the game.
    </span>
    <span class="printed">
      A game that the guesser lost, with {counted(finished.game.misses, 'miss', 'misses')}, and how the setter
      played it.
    </span>
  {/snippet}
</Figure>

<Paragraph
  text="This setter cheats: it never picks a word. It keeps all the words that fit its answers so far, and
  gives whichever answer suits it. Its one rule is that it may not lie, which means that at least one
  word of the dictionary must fit all its answers. At the end it names such a word, and nobody can
  tell that it was not chosen at the start. This game is *Evil Hangman*."
/>
