<!-- @component The reduction sends yes to no and no to yes. The user's instance takes one of the two arrows. -->
<script lang="ts">
  import { setterWinsIn, type Crossing } from '$lib/core/reductions/argument';
  import { offerElement } from '$lib/kit/export/exports.svelte';

  const { source, arrows, answer, searched }: Crossing = $props();

  const setterWins = $derived(setterWinsIn({ source, arrows, answer, searched }));

  const boxes = $derived([
    { x: 10, y: 70, reply: 'Yes', claim: source.yes, taken: answer },
    { x: 10, y: 250, reply: 'No', claim: source.no, taken: answer === false },
    { x: 390, y: 70, reply: 'Yes', claim: 'W ≥ d', taken: setterWins === true },
    { x: 390, y: 250, reply: 'No', claim: 'W < d', taken: setterWins === false },
  ]);
</script>

<div class="card">
  <svg
    viewBox="0 0 560 370"
    role="img"
    aria-label="{arrows[0]} takes a yes for {source.name} to a no for Evil Hangman. {arrows[1]} takes a no to a yes."
    {@attach offerElement(() => 'The reduction')}
  >
    <text x="90" y="24" class="name">{source.name}</text>
    <text x="90" y="50">NP-hard</text>
    <text x="470" y="24" class="name">Evil Hangman</text>
    <text x="470" y="50">so coNP-hard</text>
    {#each boxes as { x, y, reply, claim, taken } (claim)}
      <g class={{ taken }} transform="translate({x} {y})">
        <rect width="160" height="105" rx="14" />
        <text x="80" y="48" class="answer">{reply}</text>
        <text x="80" y="82">{claim}</text>
      </g>
    {/each}
    <g class={['arrow', { taken: answer && !searched }]}>
      <path d="M178 125C280 125 280 302 380 302m-14-10l14 10l-14 10" />
      <text x="232" y="108">{arrows[0]}</text>
    </g>
    <g class={['arrow', { taken: answer === false && !searched }]}>
      <path d="M178 302C280 302 280 125 380 125m-14-10l14 10l-14 10" />
      <text x="232" y="332">{arrows[1]}</text>
    </g>
    {#if answer && setterWins}
      <g class="taken astray">
        <path d="M178 84H380m-14-10l14 10l-14 10" />
        <text x="280" y="70">these words</text>
      </g>
    {/if}
  </svg>
</div>

<style>
  .card {
    position: relative;
    flex: 1;
  }
  svg {
    position: absolute;
    inset: 5%;
    width: 90%;
    height: 90%;
    fill: var(--ink);
    font-size: 19px;
    text-anchor: middle;
  }
  .name,
  .answer {
    font: 700 22px var(--display);
  }
  .answer {
    font-size: 36px;
  }
  rect,
  path {
    fill: none;
    stroke: var(--stroke);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-dasharray: 5 6;
  }
  .taken rect,
  .taken path {
    stroke: var(--ink);
    stroke-width: 5;
    stroke-dasharray: none;
  }
  .taken rect {
    fill: var(--shade);
  }
  .astray {
    fill: var(--fault);
  }
  .astray path {
    stroke: var(--fault);
  }
</style>
