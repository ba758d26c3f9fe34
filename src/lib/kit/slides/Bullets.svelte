<!-- @component A few terms, each beside what it means. A click reveals the next. -->
<script lang="ts">
  import TextWithFormulas from '../ui/TextWithFormulas.svelte';
  import { isStill } from '../ui/still';
  import type { Bullet } from './entry';

  const { bullets, step }: { bullets: readonly Bullet[]; step: number } = $props();
</script>

<dl class={['bullets', { live: !isStill() }]} aria-live="polite">
  {#each bullets.slice(0, step + 1) as [term, text] (term)}
    <div>
      <dt><TextWithFormulas text={term} /></dt>
      <dd><TextWithFormulas {text} /></dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    flex: 1;
    min-height: 0;
    font-size: 1.6rem;
    line-height: 1.3;
  }
  div {
    display: grid;
    grid-template-columns: 9.5em 1fr;
    gap: 0 1em;
    padding-block: 0.55em;
  }
  div + div {
    border-top: 1px solid var(--rule);
  }
  dt {
    font-family: var(--display);
    font-weight: 600;
  }
  @media (width < 60rem) {
    .live {
      font-size: 1.15rem;
    }
    .live div {
      grid-template-columns: 1fr;
    }
  }
</style>
