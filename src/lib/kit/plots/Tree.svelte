<!-- @component A tree that grows to the right as its nodes are opened, or downwards on a phone. The caller decides what is open. -->
<script lang="ts" module>
  export interface TreeNode {
    /** Unique, and the same from one drawing to the next. */
    readonly id: string;
    readonly label: string;
    /**
     * The width of a picture that the tree's `lead` snippet draws before the label, and its text for screen
     * readers.
     */
    readonly lead?: { readonly width: number; readonly text: string };
    /** Small text after the label. */
    readonly detail?: string;
    /** A value, at the right. */
    readonly valueText?: string;
    readonly tone?: 'miss' | 'hit' | 'guess';
    /** Drawn with a thick branch. */
    readonly isBest?: boolean;
    readonly children?: readonly TreeNode[];
    /** Absent on a leaf. */
    readonly ontoggle?: () => void;
  }
</script>

<script lang="ts">
  import { extent, hierarchy, linkHorizontal, max, tree } from 'd3';
  import type { Snippet } from 'svelte';
  import { MediaQuery, SvelteSet } from 'svelte/reactivity';
  import { offerElement } from '../export/exports.svelte';
  import { beat } from '../ui/motion';

  interface Props {
    root: TreeNode;
    label: string;
    /** What the nodes' values count, for a screen reader. */
    counts: string;
    lead?: Snippet<[id: string]>;
  }
  const { root, label, counts, lead }: Props = $props();

  const [ROW, GAP, PAD, INDENT] = [36, 46, 12, 14];
  const narrow = new MediaQuery('(width < 40rem)');
  const length = (text = '') => [...text].length;
  const widthOf = (node: TreeNode) =>
    24 +
    (node.lead?.width ?? 0) +
    11 * length(node.label) +
    (node.detail ? 8 + 6.9 * length(node.detail) : 0) +
    (node.valueText ? 14 + 9.5 * length(node.valueText) : 0);

  const MOST_SHOWN = 7;
  const shownWhole = new SvelteSet<string>();

  /** Shortens a long list to its first few children, the open one, a best one, and a node that shows the rest. */
  function shownChildren({ id, children = [] }: TreeNode): readonly TreeNode[] {
    const best = children.find(({ isBest }) => isBest);
    const shown = children.filter((child, i) => i < MOST_SHOWN || child.children || child === best);
    const hidden = children.length - shown.length;
    if (shownWhole.has(id) || hidden < 2) return children;
    return [
      ...shown,
      { id: `${id}+`, label: '…', detail: `${hidden} more`, ontoggle: () => shownWhole.add(id) },
    ];
  }

  const layout = $derived.by(() => {
    const nodes = tree<TreeNode>()
      .nodeSize([ROW, 1])
      .separation(() => 1)(hierarchy(root, shownChildren))
      .descendants();
    const widths: number[] = [];
    for (const { depth, data } of nodes) widths[depth] = Math.max(widths[depth] ?? 0, widthOf(data));
    const lefts = widths.map((_, depth) =>
      widths.slice(0, depth).reduce((left, width) => left + width + GAP, PAD),
    );
    const [top = 0, bottom = 0] = extent(nodes, ({ x }) => x);
    const outline: typeof nodes = [];
    nodes[0].eachBefore((node) => outline.push(node));
    const placeOf = (node: (typeof nodes)[number]) => ({
      x: narrow.current ? PAD + node.depth * INDENT : lefts[node.depth],
      y: (narrow.current ? outline.indexOf(node) * ROW : node.x - top) + ROW / 2 + PAD,
      width: widths[node.depth],
    });
    const placed = (narrow.current ? outline : nodes).map((node) => ({
      ...node.data,
      ...placeOf(node),
      from: node.parent && placeOf(node.parent),
    }));
    return {
      placed,
      width: (max(placed, ({ x, width }) => x + width) ?? 0) + PAD,
      height: (narrow.current ? nodes.length * ROW : bottom - top + ROW) + 2 * PAD,
    };
  });

  let frame = $state<HTMLElement>();
  const width = $derived(layout.width);
  $effect(() => frame?.scrollTo({ left: width, behavior: beat() ? 'smooth' : 'instant' }));

  function onkeydown(event: KeyboardEvent, node: TreeNode) {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    node.ontoggle?.();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take focus) -->
<div class="card" role="group" aria-label={label} tabindex="0" bind:this={frame}>
  <svg
    viewBox="0 0 {width} {layout.height}"
    style:width="{width / 16}rem"
    {@attach offerElement(() => label)}
  >
    {#each layout.placed as { id, from, x, y, isBest } (id)}
      {#if from}
        <path
          class={{ isBest }}
          d={narrow.current
            ? `M${from.x + INDENT / 2},${from.y}V${y}H${x}`
            : linkHorizontal()({ source: [from.x + from.width, from.y], target: [x, y] })}
        />
      {/if}
    {/each}
    {#each layout.placed as node (node.id)}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it is a button whenever it takes focus) -->
      <g
        class={[node.tone, { open: node.children }]}
        transform="translate({node.x} {node.y})"
        role={node.ontoggle ? 'button' : 'img'}
        tabindex={node.ontoggle && 0}
        aria-expanded={node.ontoggle && node.children !== undefined}
        aria-label={[
          node.lead?.text,
          node.label,
          node.detail,
          node.valueText && `${counts}: ${node.valueText}`,
          node.isBest && 'best',
        ]
          .filter(Boolean)
          .join(', ')}
        onclick={node.ontoggle}
        onkeydown={(event) => onkeydown(event, node)}
      >
        <rect y="-16" width={node.width} height="32" rx={node.tone === 'guess' ? 16 : 6} />
        {#if node.lead}{@render lead?.(node.id)}{/if}
        <text x={11 + (node.lead?.width ?? 0)} y="6">
          <tspan class="label">{node.label}</tspan><tspan class="detail" dx="8">{node.detail}</tspan>
        </text>
        <text class="worth" x={node.width - 11} y="6">{node.valueText}</text>
        {#if node.ontoggle && !node.children}<path class="more" d="M{node.width + 4},-5l5,5l-5,5" />{/if}
      </g>
    {/each}
  </svg>
</div>

<style>
  .card {
    display: flex;
    flex: 1;
    min-height: 0;
    padding: 0;
    overflow: auto;
  }
  svg {
    flex: none;
    margin: auto;
    fill: var(--ink);
  }
  path {
    fill: none;
    stroke: var(--stroke);
    stroke-width: 1.5;
  }
  .isBest {
    stroke: var(--ink);
    stroke-width: 4;
  }
  rect {
    fill: var(--card);
    stroke: var(--stroke);
  }
  .miss rect {
    fill: var(--miss-soft);
    stroke: var(--miss);
  }
  .hit rect {
    fill: var(--hit-soft);
  }
  .open rect {
    stroke: var(--ink);
    stroke-width: 2.5;
  }
  [role='button'] {
    cursor: pointer;
  }
  [role='button']:hover rect {
    stroke-width: 2.5;
  }
  .label {
    font: 700 17px var(--mono);
    font-variant-ligatures: none;
  }
  .detail {
    fill: var(--muted);
    font-size: 14px;
  }
  .worth {
    fill: var(--miss);
    font-size: 17px;
    font-weight: 700;
    text-anchor: end;
  }
  @media (width < 40rem) {
    svg {
      max-width: 100%;
    }
  }
</style>
