<!-- @component One symbol. Shape and darkness tell its mark as well as colour does. -->
<script lang="ts">
  interface Props {
    text?: string;
    mark?: 'green' | 'yellow' | 'grey';
    /** Whether the tile is grey only because other tiles matched every copy of its letter. */
    isSurplus?: boolean;
  }
  const { text = '', mark, isSurplus }: Props = $props();
</script>

<span class={[mark, { isSurplus }]} style:--characters={[...text].length}>{text}</span>

<style>
  span {
    --side: var(--tile, 1.6rem);
    display: inline-grid;
    flex: none;
    place-content: center;
    width: var(--side);
    height: var(--side);
    overflow: clip;
    border: max(1px, var(--side) / 28) solid var(--rule);
    border-radius: 10%;
    font: 700 calc(var(--side) * min(0.6, 1.4 / max(1, var(--characters)))) / 1 var(--mono);
    white-space: nowrap;
  }
  .green {
    border-color: var(--green);
    background: var(--green);
    color: var(--card);
  }
  .yellow {
    border-color: var(--on-hit);
    border-radius: 50%;
    background: var(--yellow);
    color: var(--on-hit);
  }
  .grey {
    border-color: var(--grey);
    background: var(--grey);
    color: var(--muted);
    font-weight: 400;
  }
  .isSurplus {
    border: max(1.5px, var(--side) / 20) dashed var(--ink);
  }
</style>
