<!-- @component Takes a typed guess. A letter typed anywhere on the page lands here. -->
<script lang="ts">
  import { findWord } from '$lib/core/wordle/find-word';
  import { englishDictionary } from '$lib/core/words/english';
  import type { WordChoice } from '$lib/features/words';
  import type { WordleMatch } from './match.svelte';
  import { isGameLetter } from '$lib/kit/ui/keys';

  interface Props {
    match: WordleMatch;
    /** Where the dictionary comes from, if the user may choose another. */
    words?: WordChoice;
    text?: string;
  }
  let { match, words, text = $bindable('') }: Props = $props();

  let input = $state<HTMLInputElement>();
  let problem = $derived<string | undefined>((void [text, match.game], undefined));

  /** Whether the refused word is missing only because the English list in use is a short one. */
  const isInFullList = $derived(
    problem !== undefined &&
      !match.isOver &&
      typeof words?.list === 'string' &&
      findWord(words.dictionary, text) === undefined &&
      findWord(englishDictionary('full', words.length), text) !== undefined,
  );

  // A phone's keyboard would cover the result.
  $effect(() => {
    if (match.hasJustEnded && matchMedia('(pointer: coarse)').matches) input?.blur();
  });

  function guessOnFullList({ detail }: MouseEvent) {
    match.carryOver(() => words?.work.showExample(() => words.choose('full')));
    guess();
    // The button is about to go, so a keyboard needs somewhere to go on from.
    if (detail === 0) input?.focus();
  }

  function guess() {
    if (!text.trim()) return;
    const word = findWord(match.game.dictionary, text);
    if (word === undefined) problem = `“${text.trim()}” is not in this dictionary.`;
    else if (!match.allows(word)) problem = match.objectionTo(word);
    else {
      match.guess(word);
      text = '';
    }
  }

  function onkeydown(event: KeyboardEvent) {
    if (isGameLetter(event) && /^[\p{L}\p{N}]$/u.test(event.key)) input?.focus();
  }
</script>

<svelte:window {onkeydown} />

<form class="row" onsubmit={(event) => (event.preventDefault(), guess())}>
  <input
    aria-label="Your guess"
    placeholder="Type a word"
    autocapitalize="off"
    autocomplete="off"
    spellcheck="false"
    maxlength="1000"
    bind:this={input}
    bind:value={text}
  />
  <button>Guess</button>
  {#if problem}
    <div class="row problem" {@attach (shown) => shown.scrollIntoView({ block: 'nearest' })}>
      <p class="fault" role="alert">{problem}</p>
      {#if isInFullList}<button type="button" class="primary" onclick={guessOnFullList}>
          Guess it on the full list
        </button>{/if}
    </div>
  {/if}
</form>

<style>
  input {
    flex: 1;
    width: 0;
    font-family: var(--mono);
  }
  .problem {
    width: 100%;
    scroll-margin-block: 0.8rem;
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
