<!-- @component Text with numbered lines, one of which may be lit or at fault. Without `oninput` it is read-only. -->
<script lang="ts">
  import { MAX_LANGUAGE_CHARACTERS } from '$lib/core/limits';

  interface Props {
    label: string;
    text: string;
    oninput?: (text: string) => void;
    litLine?: number;
    faultyLine?: number;
  }
  const { label, text, oninput, litLine, faultyLine }: Props = $props();

  const MOST_NUMBERED = 2000;
  const lines = $derived(text.slice(0, MAX_LANGUAGE_CHARACTERS).split(/\r\n?|\n/));
  let frame: HTMLElement;

  // Only this frame may move: scrollIntoView would also drag the page away from the tape.
  $effect(() => {
    const row = frame.querySelector<HTMLElement>(`[data-line="${faultyLine ?? litLine}"]`);
    if (!row || frame.contains(document.activeElement)) return;
    const [top, bottom] = [row.offsetTop - row.offsetHeight, row.offsetTop + 2 * row.offsetHeight];
    frame.scrollTop = Math.min(top, Math.max(frame.scrollTop, bottom - frame.clientHeight));
  });
</script>

<div class={['frame', { short: lines.length <= 6 && text.length < 200 }]} bind:this={frame}>
  <div class="sheet">
    <div class="lines" aria-hidden="true">
      {#each lines.slice(0, MOST_NUMBERED) as line, i (i)}
        <div data-line={i + 1} class={{ lit: i + 1 === litLine, faulty: i + 1 === faultyLine }}>
          <span>{line}</span>
        </div>
      {/each}
      {#if lines.length > MOST_NUMBERED}<div><span>{lines.slice(MOST_NUMBERED).join('\n')}</span></div>{/if}
    </div>
    <textarea
      aria-label={label}
      aria-invalid={faultyLine !== undefined}
      spellcheck="false"
      autocapitalize="off"
      readonly={!oninput}
      value={text}
      oninput={({ currentTarget }) => oninput?.(currentTarget.value)}></textarea>
  </div>
</div>

<style>
  .frame {
    --gutter: 2.1rem;
    flex: auto;
    min-height: 3rem;
    overflow-y: auto;
    border: 1px solid var(--stroke);
    border-radius: var(--radius);
    background: var(--card);
    font: 500 1rem / 1.4 var(--mono);
  }
  .short {
    font-size: 1.35rem;
  }
  .frame:focus-within {
    outline: 3px solid var(--ink);
    outline-offset: -1px;
  }
  .sheet {
    position: relative;
    min-height: 100%;
    padding-block: 0.35rem;
  }
  /* The numbered lines lie under the text field and wrap as it does. They set its height, and keep the numbers aligned. */
  .lines div,
  textarea {
    padding-inline: var(--gutter) 0.4rem;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .lines div {
    position: relative;
    min-height: 1.4em;
  }
  span {
    visibility: hidden;
  }
  .lines div::before {
    content: attr(data-line);
    position: absolute;
    left: 0;
    width: calc(var(--gutter) - 0.5rem);
    color: var(--muted);
    font-size: 0.7em;
    line-height: 2;
    text-align: right;
    white-space: nowrap;
  }
  textarea {
    position: absolute;
    inset: 0;
    height: 100%;
    padding-block: 0.35rem;
    overflow: hidden;
    border: none;
    outline: none;
    background: none;
    font: inherit;
    resize: none;
  }
  .lit {
    background: var(--shade);
    box-shadow: inset 5px 0 var(--ink);
  }
  .faulty {
    background: var(--fault-soft);
    box-shadow: inset 5px 0 var(--fault);
  }
  @media (width < 60rem) {
    .frame {
      font-size: 1rem;
      flex: none;
      max-height: 14rem;
    }
  }
</style>
