<!-- @component Shares of a whole, as bars that can be clicked. -->
<script lang="ts">
  import { offerElement } from '$lib/kit/export/exports.svelte';

  interface Bar {
    id: number;
    label: string;
    /** From 0 to 1. */
    share: number;
    text: string;
    isFault: boolean;
    isDisabled?: boolean;
  }
  interface Props {
    name: string;
    bars: readonly Bar[];
    picked?: number;
    onpick: (id: number) => void;
  }
  const { name, bars, picked, onpick }: Props = $props();
</script>

<div class="bars" role="group" aria-label={name} {@attach offerElement(() => name)}>
  {#each bars as { id, label, share, text, isFault, isDisabled } (id)}
    <button aria-current={id === picked || undefined} disabled={isDisabled} onclick={() => onpick(id)}>
      <b>{label}</b>
      <span class="track">
        {#if share > 0}<span class={{ isFault }} style:width="{100 * share}%"></span>{/if}
      </span>
      <span>{text}</span>
    </button>
  {/each}
</div>

<style>
  .bars {
    display: grid;
    grid-template-columns: auto minmax(3rem, 1fr) auto;
    gap: 0.15rem 0.7rem;
  }
  button {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: 30% 1fr 35%;
    /* stylelint-disable-next-line declaration-property-value-disallowed-list -- the line above stands in */
    grid-template-columns: subgrid;
    gap: inherit;
    min-height: 1.9rem;
    padding: 0;
    border-color: var(--rule);
    font-variant-numeric: tabular-nums;
    text-align: left;
  }
  /* Firefox 115 lets the columns of a padded button overflow it, so the columns have margins instead. */
  button > :first-child {
    margin-left: 0.65rem;
  }
  button > :last-child {
    margin-right: 0.65rem;
  }
  button:disabled {
    border-color: transparent;
    background: none;
    opacity: 1;
  }
  [aria-current] {
    border-color: var(--ink);
    box-shadow: 0 0 0 1px var(--ink);
  }
  .track {
    display: flex;
    height: 1.1rem;
    background: var(--shade);
  }
  .track span {
    min-width: 3px;
    background: var(--stroke);
  }
  .track .isFault {
    background: var(--fault);
  }
</style>
