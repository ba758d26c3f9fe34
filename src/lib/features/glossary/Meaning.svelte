<!-- @component The one popover that every term opens. -->
<script lang="ts">
  import Definition from './Definition.svelte';
  import { lookedUp } from './Term.svelte';

  let popover = $state<HTMLElement>();

  // A step or a new page may replace the sentence that the popover explains, so either one closes it.
  const close = () => popover?.togglePopover(false);
</script>

<svelte:window onkeydown={({ key }) => /^(Page|Arrow)/.test(key) && close()} onhashchange={close} />

<div
  id="meaning"
  class="card"
  popover="auto"
  role="dialog"
  aria-label="Meaning"
  aria-live="polite"
  bind:this={popover}
>
  {#if lookedUp.term}<Definition of={lookedUp.term} />{/if}
</div>

<style>
  div {
    width: min(22rem, 100vw - 1rem);
    margin: auto;
    border-color: var(--stroke);
    box-shadow: 0 0.3rem 1.2rem #0004;
    color: inherit;
    font-size: 1.1rem;
  }
  @supports (position-area: bottom) {
    div {
      margin: 0.4rem;
      position-area: bottom span-all;
      position-try-fallbacks: flip-block;
    }
  }
</style>
