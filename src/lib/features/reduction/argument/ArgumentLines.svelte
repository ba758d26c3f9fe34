<!-- @component An argument's numbered lines. An open line shows its reason, and the same claim for the reader's example. -->
<script lang="ts">
  import TextWithFormulas from '$lib/kit/ui/TextWithFormulas.svelte';
  import type { ArgumentCursor } from './cursor.svelte';
  import SentenceText from './SentenceText.svelte';

  interface Props {
    cursor: ArgumentCursor;
    /** Opens every line, as an article needs, and not only the current one. */
    isWhole?: boolean;
  }
  const { cursor, isWhole = false }: Props = $props();

  const { argument, illustrations, step } = $derived(cursor);

  function keepInView(line: HTMLElement) {
    // Scrolls to the current line only if the list has its own scroll bar. The page itself never moves.
    const list = line.parentElement;
    if (list && list.scrollHeight > list.clientHeight + 1) line.scrollIntoView({ block: 'nearest' });
  }
</script>

<ol aria-label="The proof of {argument.tag}" class={{ isWhole }}>
  {#each argument.lines as { claim, reason, isQuoted }, i (claim)}
    {const shown = $derived(illustrations?.[i])}
    <li class={[shown?.status, { current: i === step }]} {@attach i === step && !isWhole && keepInView}>
      <button aria-current={i === step ? 'step' : undefined} onclick={() => (cursor.step = i)}>
        <b class="number">{i + 1}</b>
        <span>
          <TextWithFormulas text={claim} />
          {#if shown?.status === 'fails'}<b class="mark">✗ fails here</b>{/if}
        </span>
      </button>
      <div class="detail" aria-live={isWhole ? undefined : 'polite'}>
        {#if isWhole || i === step}
          <p class="reason">
            <b>{isQuoted ? 'Quoted, not proved.' : 'Why?'}</b>
            <TextWithFormulas text={reason} />
          </p>
          {#if shown}
            <p class="example">
              <b>{isWhole ? 'Example.' : 'In the picture.'}</b>
              <SentenceText sentence={shown.sentence} of={shown.dictionary} />
            </p>
          {/if}
        {/if}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    min-height: 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
  }
  .isWhole {
    overflow: visible;
  }
  li {
    position: relative;
    border: 1px solid transparent;
    border-radius: var(--radius);
    break-inside: avoid;
  }
  .current {
    border-color: var(--stroke);
    background: var(--card);
  }
  button {
    align-items: baseline;
    justify-content: start;
    gap: 0.5em;
    width: 100%;
    min-height: 0;
    padding: 0.18em 0.5em;
    border: none;
    background: none;
    font-weight: 400;
    line-height: 1.28;
    text-align: left;
    outline-offset: -3px;
  }
  li:not(.current) button:hover {
    background: var(--shade);
  }
  .current button,
  .isWhole button {
    padding-top: 0.4em;
    font-weight: 600;
  }
  .number {
    flex: none;
    width: 1em;
    color: var(--muted);
    font-family: var(--display);
  }
  .detail {
    padding: 0 0.5em 0 2em;
    line-height: 1.3;
  }
  .detail p {
    margin-bottom: 0.4em;
  }
  .reason {
    color: var(--muted);
  }
  .example {
    padding-left: 0.55em;
    border-left: 3px solid var(--rule);
  }
  .fails {
    border-color: var(--fault);
    background: var(--fault-soft);
  }
  .fails .example {
    border-color: var(--fault);
  }
  .mark {
    color: var(--fault);
    white-space: nowrap;
  }
  .unsupported button {
    color: var(--muted);
  }
  @media print {
    .current:not(.fails) {
      border-color: transparent;
      background: none;
    }
  }
</style>
