<!-- @component An entry's thumbnail or first words, with its date. -->
<script lang="ts">
  import { extent } from 'd3-array';
  import type { EntryState } from '$lib/core/saved/entry';

  const { entry, label }: { entry: EntryState; label?: string } = $props();

  const { text, sketch } = $derived(entry.preview);
  const [left = 0, right = 0] = $derived(extent(sketch?.dots ?? [], ([x]) => x));
  const [top = 0, bottom = 0] = $derived(extent(sketch?.dots ?? [], ([, y]) => y));
  const margin = $derived((Math.max(right - left, bottom - top) || 1) / 12);
  const date = $derived(
    new Date(entry.date).toLocaleString('en-GB', {
      dateStyle: 'medium',
      timeStyle: label ? 'short' : 'medium',
    }),
  );
</script>

<span class="preview">
  {#if sketch}
    <svg
      viewBox="{left - margin} {top - margin} {right - left + 2 * margin} {bottom - top + 2 * margin}"
      aria-hidden="true"
    >
      <path class="lines" d={sketch.lines.map(([from, to]) => `M${from}L${to}`).join('')} />
      <path
        d={sketch.dots.map((dot) => `M${dot}h0`).join('')}
        stroke-width={sketch.dots.length > 40 ? 3 : 7}
      />
    </svg>
  {/if}
  <span class={sketch ? 'aside' : 'words'}>{text}</span>
</span>
<span class="aside about">{label ? `${label} · ${date}` : date}</span>

<style>
  .preview {
    display: flex;
    flex-direction: column;
    justify-content: center;
    width: 100%;
    height: 6.5rem;
    padding: 0.3rem 0.5rem;
    overflow: clip;
    border-radius: var(--radius);
    background: var(--paper);
    font-weight: 400;
    text-align: center;
  }
  svg {
    min-height: 0;
  }
  path {
    stroke: var(--ink);
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
  .lines {
    stroke: var(--stroke);
    stroke-width: 1.5;
  }
  .words {
    max-height: calc(5 * 1.3em);
    overflow: clip;
    font: 0.85rem / 1.3 var(--mono);
    overflow-wrap: anywhere;
    text-align: left;
    white-space: pre-line;
  }
  .about {
    font-size: 0.8rem;
    font-weight: 400;
  }
  .about::first-letter {
    text-transform: uppercase;
  }
</style>
