<!-- @component The first stage of a problem that is typed: its picture follows the text. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { FromShelf } from '$lib/features/shelf';
  import { TextSource } from '$lib/kit/import/text-source.svelte';
  import GraphCanvas from '$lib/kit/scene/GraphCanvas.svelte';
  import FilePicker from '$lib/kit/ui/FilePicker.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import OwnWorking from './OwnWorking.svelte';
  import type { SetStages } from './set-stages.svelte';
  import type { Typed } from './typed.svelte';

  interface Props {
    stages: SetStages;
    typed: Pick<Typed, keyof Typed>;
    /** Says how to write the text. */
    label: string;
    /** Texts, by name. */
    examples: Readonly<Record<string, string>>;
    /** The address of the next stage. */
    next: string;
    narration: Snippet;
    /** Shown under the picture of the instance. */
    caption?: string;
    /** Replaces the usual picture of the instance. */
    ownPicture?: Snippet;
  }
  const { stages, typed, label, examples, next, narration, caption, ownPicture }: Props = $props();

  const example = $derived(Object.keys(examples).find((name) => examples[name] === typed.text) ?? '');
  const source = new TextSource();

  async function open(file: File) {
    if (!(await source.take(file)) || source.problem) return;
    const problem = typed.problemWith(source.text);
    if (problem) source.problem = `${source.name} was not opened. ${problem}`;
    else typed.load(source.text, source.name);
  }

  function ondrop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  }
</script>

<svelte:window
  {ondrop}
  ondragover={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
/>

<Workbench {narration}>
  {#snippet toolbar()}
    <select
      aria-label="Examples"
      value={example}
      onchange={(event) => ((source.problem = undefined), typed.load(examples[event.currentTarget.value]))}
    >
      <option value="" disabled>Examples</option>
      {#each Object.keys(examples) as name (name)}<option>{name}</option>{/each}
    </select>
    <FilePicker label="Open a file" onfile={open} />
    <FromShelf piece={typed.work} />
  {/snippet}

  {#snippet picture()}
    <div class="drawn" inert={typed.problem !== undefined}>
      {#if ownPicture}{@render ownPicture()}{:else}<GraphCanvas
          scene={stages.problem.scene(stages)}
          label={stages.problem.name}
          edition={stages.edition}
        >
          {caption}
        </GraphCanvas>{/if}
    </div>
  {/snippet}

  <label class="aside" for="typed">{label}</label>
  <textarea
    id="typed"
    rows="7"
    spellcheck="false"
    autocapitalize="off"
    aria-invalid={typed.problem !== undefined}
    aria-describedby="typed-problem"
    value={typed.text}
    oninput={(event) => ((source.problem = undefined), typed.type(event.currentTarget.value))}></textarea>
  <div id="typed-problem" role="status">
    {#if source.problem ?? typed.problem}
      <p class="fault">
        {source.problem ?? typed.problem}
        {#if typed.problem}The faded picture and its heading are of an earlier text.{/if}
      </p>
    {:else if typed.notes.length > 0}
      <p class="aside">{typed.notes.join(' ')}</p>
    {/if}
  </div>
  <div>
    {#if typed.problem}
      <button class="primary" disabled>Encode it →</button>
    {:else}
      <a class="button primary" href={next}>Encode it →</a>
    {/if}
  </div>
  <OwnWorking />
</Workbench>

<style>
  .drawn {
    display: contents;
  }
  .drawn[inert] > :global(*) {
    opacity: 0.35;
  }
  textarea {
    flex: 1 0 auto;
  }
</style>
