<!-- @component The slide's figure and its options, as menus. They show what the text says, and a choice rewrites it. -->
<script lang="ts">
  import type { FigureKind, FigureOptions } from '$lib/features/slides';
  import { catchInputError } from '$lib/kit/ui/catch-input-error';
  import { lookUpFigure } from '../placing';
  import type { DeckSlide } from '../slide.svelte';

  interface Props {
    catalogue: readonly FigureKind[];
    slide: DeckSlide;
    /** An empty name means no figure. */
    onchoose(name: string, options?: FigureOptions): void;
  }
  const { catalogue, slide, onchoose }: Props = $props();

  const placed = $derived(slide.section.blocks.find((block) => block.type === 'figure'));
  const { kind, options = {} } = $derived(
    catchInputError(() => (placed ? lookUpFigure(catalogue, placed) : {})) as Partial<
      ReturnType<typeof lookUpFigure>
    >,
  );

  /** The options that the next figure has too stay as they are. */
  function chooseKind(name: string) {
    const next = catalogue.find((other) => other.name === name)?.options ?? [];
    const kept = Object.entries(options).filter(([key, value = '']) =>
      next.some((option) => option.name === key && option.choices.includes(value)),
    );
    onchoose(name, Object.fromEntries(kept));
  }
</script>

<div class="row">
  <label class="kind">
    Figure
    <select aria-label="Figure" bind:value={() => kind?.name ?? '', chooseKind}>
      <option value="">None</option>
      {#each catalogue as { name, description } (name)}<option value={name}>
          {name}: {description}
        </option>{/each}
    </select>
  </label>
  {#each kind?.options ?? [] as { name, description, choices } (name)}
    <label title={description}>
      {name}
      <select
        aria-label={name}
        bind:value={
          () => options[name] ?? '', (value) => onchoose(kind?.name ?? '', { ...options, [name]: value })
        }
      >
        <option value="">{name === 'graph' ? 'the lecture’s' : 'not set'}</option>
        {#each choices as choice (choice)}<option>{choice}</option>{/each}
      </select>
    </label>
  {/each}
</div>

<style>
  label {
    flex: 1 1 9rem;
  }
  label.kind {
    flex-basis: 100%;
  }
  select {
    flex: 1;
    width: 0;
    text-overflow: ellipsis;
  }
</style>
