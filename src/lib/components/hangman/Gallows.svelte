<!-- @component The figure is complete on the d-th miss, whatever d is. -->
<script lang="ts">
  const { misses, d }: { misses: number; d: number } = $props();

  const PARTS = [
    'M62 22a10 10 0 0 0 0 20a10 10 0 0 0 0-20',
    'M62 42v26',
    'M62 48l-13 12',
    'M62 48l13 12',
    'M62 68l-11 18',
    'M62 68l11 18',
  ];
  const drawn = $derived((Math.min(misses, d) / d) * PARTS.length);
</script>

<svg viewBox="0 0 84 100" role="img" aria-label="Gallows: {misses} of {d} misses">
  <path class="frame" d="M4 96h52M18 96V6h44v16M18 24L36 6" />
  {#each PARTS as part, i (part)}
    <path class="ghost" d={part} />
    <path
      class="part"
      d={part}
      pathLength="1"
      style:stroke-dashoffset={1 - Math.max(0, Math.min(1, drawn - i))}
      style:opacity={drawn > i ? 1 : 0}
    />
  {/each}
</svg>

<style>
  svg {
    flex: none;
    height: var(--gallows-height, 5.2rem);
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 4;
  }
  .frame {
    stroke: var(--ink);
  }
  .ghost {
    stroke: var(--rule);
    stroke-width: 2;
  }
  .part {
    stroke: var(--miss);
    stroke-dasharray: 1 2;
    transition: stroke-dashoffset var(--beat);
  }
</style>
