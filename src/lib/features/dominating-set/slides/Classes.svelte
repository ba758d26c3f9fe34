<!-- @component NP, then coNP, then one reduction, and then a problem to which all of each class reduces. -->
<script lang="ts">
  import type { Point } from '$lib/core/figure/geometry';
  import { Slide, type FigureProps } from '$lib/features/slides';
  import { offerElement } from '$lib/kit/export/exports.svelte';

  const { step, text }: FigureProps = $props();

  /** The two halves are mirror images about x = 0. `side` is −1 for NP. */
  const CLASSES = [
    { side: -1, name: 'NP', proved: 'yes', shownFrom: 0, hardFrom: 3 },
    { side: 1, name: 'coNP', proved: 'no', shownFrom: 1, hardFrom: 4 },
  ];
  const REDUCTION_STEP = 2;
  const PROBLEMS: Point[] = [
    { x: 190, y: 275 },
    { x: 245, y: 305 },
    { x: 125, y: 262 },
    { x: 28, y: 290 },
  ];
  const BOX = { x: 175, y: 20, width: 190, height: 70 };

  function arrow(from: Point, side: number): string {
    const to = { x: BOX.x + (from.x - BOX.x) * 0.4, y: BOX.y + BOX.height + 8 };
    const angle = Math.atan2(from.y - to.y, from.x - to.x);
    const barb = (turn: number) =>
      `M${side * to.x} ${to.y}l${side * 16 * Math.cos(angle + turn)} ${16 * Math.sin(angle + turn)}`;
    return `M${side * from.x} ${from.y}L${side * to.x} ${to.y}${barb(0.45)}${barb(-0.45)}`;
  }
</script>

<Slide --side-width="33rem">
  {#snippet picture()}
    <div class="card">
      <svg
        viewBox="-310 0 620 490"
        role="img"
        aria-label="NP and coNP overlap, with P inside both. Every problem of a class reduces to a problem that is hard for that class."
        {@attach offerElement(() => 'NP and coNP')}
      >
        {#each CLASSES.filter(({ shownFrom }) => step >= shownFrom) as { side, name, proved, hardFrom } (name)}
          {const isHard = $derived(step >= hardFrom)}
          {const reduced = $derived(isHard ? PROBLEMS.length : Number(side < 0 && step === REDUCTION_STEP))}
          <ellipse class={{ dashed: side > 0 }} cx={side * 105} cy="355" rx="195" ry="125" />
          <text class="name" x={side * 185} y="358">{name}</text>
          <text x={side * 185} y="390">a short proof</text>
          <text x={side * 178} y="418">of each “{proved}”</text>
          {#each PROBLEMS as problem, i (i)}
            <circle cx={side * problem.x} cy={problem.y} r="7" />
            {#if i < reduced}<path d={arrow(problem, side)} />{/if}
          {/each}
          {#if reduced > 0}
            <rect x={side * BOX.x - BOX.width / 2} y={BOX.y} width={BOX.width} height={BOX.height} rx="14" />
            <text class={{ name: isHard }} x={side * BOX.x} y={BOX.y + 44}>
              {isHard ? `${name}-hard` : 'another problem'}
            </text>
            {#if !isHard}<text x={side * 115} y="175">reduces to</text>{/if}
          {/if}
        {/each}
        <ellipse cy="375" rx="62" ry="52" />
        <text class="name" y="370">P</text>
        <text y="400">quick</text>
      </svg>
    </div>
  {/snippet}
  {@render text()}
</Slide>

<style>
  .card {
    position: relative;
    flex: 1;
  }
  svg {
    position: absolute;
    inset: 2%;
    width: 96%;
    height: 96%;
    fill: var(--ink);
    font-size: 22px;
    text-anchor: middle;
  }
  .name {
    font: 700 30px var(--display);
  }
  ellipse,
  rect,
  path {
    stroke: var(--ink);
    stroke-width: 3;
    stroke-linecap: round;
  }
  ellipse {
    fill-opacity: 0.05;
  }
  .dashed {
    stroke-dasharray: 10 8;
  }
  rect {
    fill: var(--shade);
  }
</style>
