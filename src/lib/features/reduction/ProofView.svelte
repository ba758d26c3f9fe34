<!-- @component A reduction's proof, line by line, beside the same lines for the user's instance. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { counted } from '$lib/core/prose';
  import Working from '$lib/kit/query/Working.svelte';
  import Stepper from '$lib/kit/timeline/Stepper.svelte';
  import Choice from '$lib/kit/ui/Choice.svelte';
  import Slider from '$lib/kit/ui/Slider.svelte';
  import VerdictCard from '$lib/kit/ui/VerdictCard.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import ArgumentLines from './argument/ArgumentLines.svelte';
  import LinePicture from './argument/LinePicture.svelte';
  import Statement from './argument/Statement.svelte';
  import type { Stages } from './stages.svelte';
  import WordTable from './WordTable.svelte';

  interface Props {
    stages: Stages;
    /** The source problem's question at this d. */
    question?: string;
    /** Replaces the two questions, for a theorem in which the reader does not choose d. */
    verdicts?: Snippet;
    /** The picture for lines that have none of their own. */
    ownPicture?: Snippet;
    /** Changes when the instance is replaced by another drawing. */
    edition?: unknown;
    /** Goes under the lines. */
    children?: Snippet;
  }
  const { stages, question = '', verdicts, ownPicture, edition, children }: Props = $props();

  const { proof, solution, value, d = 1 } = $derived(stages);
  const { quantity } = $derived(stages.reduction);
  const { cursor, cursors } = $derived(proof);
  $effect(() => void (solution.connect(), value.connect()));

  const isTheorem = $derived(cursor === cursors.at(-1));
  const titles = $derived(
    Object.fromEntries(cursors.map(({ argument }) => [argument.id, argument.shortTitle])),
  );
  const largestD = $derived(
    Math.max(d, Math.ceil(stages.dictionary.symbols.length / 2) + 1, (solution.result?.upper ?? 0) + 1),
  );
</script>

<Workbench --side-width="33rem" --narration-size="1rem">
  {#snippet toolbar()}
    <Choice
      label="Part of the proof"
      options={titles}
      bind:value={() => cursor.argument.id, (id) => proof.open(id)}
    />
    {#if isTheorem && !verdicts}<Slider
        label="d"
        min={1}
        max={largestD}
        bind:value={() => d, (n) => (stages.d = n)}
      />{/if}
  {/snippet}

  {#snippet picture()}
    {#if ownPicture && !cursor.current?.scene && !cursor.current?.crossing}{@render ownPicture()}
    {:else}<LinePicture {cursor} {edition} />{/if}
    {#if isTheorem && verdicts}
      {@render verdicts()}
    {:else if isTheorem}
      <VerdictCard
        --verdict-size="1rem"
        verdicts={[
          { question, answer: proof.hasSolution(d), name: quantity.tex, value: solution.soFar },
          {
            question: `Can the setter force ${counted(d, 'miss', 'misses')}?`,
            answer: proof.setterWins(d),
            name: 'W',
            value: value.soFar,
            search: { query: value, what: 'W' },
          },
        ]}
      />
    {/if}
    <Working query={solution} what={quantity.name} />
  {/snippet}

  {#snippet words()}
    <WordTable
      dictionary={cursor.current?.dictionary ?? stages.dictionary}
      {...stages.tableLook}
      {...cursor.current?.marks}
    />
  {/snippet}

  {#snippet controls()}<Stepper timeline={proof} unit="Line" />{/snippet}

  {#snippet narration()}<Statement argument={cursor.argument} />{/snippet}

  <ArgumentLines {cursor} />
  {@render children?.()}
</Workbench>
