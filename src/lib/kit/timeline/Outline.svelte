<!-- @component A list of an argument's parts, with the current one marked. Each is a button that goes to its first step. -->
<script lang="ts">
  import type { Timeline } from './timeline';

  interface Props {
    timeline: Timeline;
    parts: readonly { name: string; step: number }[];
  }
  const { timeline, parts }: Props = $props();

  const current = $derived(parts.findLast(({ step }) => step <= timeline.step));
</script>

<ol aria-label="Outline">
  {#each parts as part, i (part.name)}
    <li>
      <button
        aria-current={part === current ? 'step' : undefined}
        onclick={() => (timeline.step = part.step)}
      >
        <b>{i + 1}</b>
        {part.name}
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    padding: 0;
    list-style: none;
  }
  button {
    justify-content: start;
    gap: 0.6rem;
    width: 100%;
    min-height: 1.85rem;
    border: none;
    border-left: 3px solid var(--rule);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: none;
    color: var(--muted);
    font-size: 1rem;
  }
  button:hover,
  [aria-current] {
    background: var(--shade);
  }
  [aria-current] {
    border-color: var(--ink);
    color: var(--ink);
    font-weight: 700;
  }
</style>
