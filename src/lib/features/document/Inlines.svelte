<!-- @component Running text from a document, whose values have been filled in. -->
<script lang="ts">
  import type { Inline } from '$lib/core/document/document';
  import { isTerm, Term } from '$lib/features/glossary';
  import { Names } from '$lib/features/words';
  import Formula from './Formula.svelte';
  import Mistake from './Mistake.svelte';
  import { unknownTerm } from './mistakes';

  const { inlines }: { inlines: readonly Inline[] } = $props();

  /** Punctuation goes with the formula before it, so that no line begins with a full stop. */
  function punctuationAfter(all: readonly Inline[], i: number): string {
    const [inline, next]: (Inline | undefined)[] = [all[i], all[i + 1]];
    return (inline?.type === 'formula' && next?.type === 'text' && /^[.,:;?”)]+/.exec(next.text)?.[0]) || '';
  }
</script>

<!-- prettier-ignore -->
{#snippet run(all: readonly Inline[])}{#each all as inline, i (i)}{#if inline.type === 'text'
  }{inline.text.slice(punctuationAfter(all, i - 1).length)}{:else if inline.type === 'formula'
  }<span><Formula tex={inline.tex} isDisplayed={inline.isDisplayed} />{punctuationAfter(all, i)}</span>{:else if inline.type === 'strong'
  }<b>{@render run(inline.inlines)}</b>{:else if inline.type === 'emphasis'
  }<i>{@render run(inline.inlines)}</i>{:else if inline.type === 'code'
  }<code>{inline.text}</code>{:else if inline.type === 'link'
  }<a href={inline.href} target={inline.href.startsWith('#') ? undefined : '_blank'} rel="noreferrer">{@render run(inline.inlines)}</a>{:else if inline.type === 'break'
  }<br />{:else if inline.type === 'names'
  }<Names of={inline.dictionary} {...inline.named} />{:else if inline.type === 'mistake'
  }<Mistake message={inline.message} />{:else if inline.type === 'term'
  }{#if isTerm(inline.term)}<Term of={inline.term} as={inline.text} />{:else}<Mistake message={unknownTerm(inline.term)} />{/if}{/if}{/each}{/snippet}

{@render run(inlines)}

<style>
  span {
    white-space: nowrap;
  }
  span :global(.mistake) {
    white-space: normal;
  }
</style>
