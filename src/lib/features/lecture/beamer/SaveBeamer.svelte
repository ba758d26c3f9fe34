<!-- @component The button that saves the ticked slides as Beamer source, beside what it does or is doing. -->
<script lang="ts">
  import type { Lecture } from '../lecture.svelte';

  const { lecture }: { lecture: Lecture } = $props();

  let done = $state<number>();
  let failure = $state<string>();

  async function save() {
    [done, failure] = [0, undefined];
    try {
      const { saveBeamer } = await import('./save-beamer');
      await saveBeamer(lecture, (count) => (done = count));
    } catch (error) {
      failure = `The file could not be made. ${(error as Error).message}`;
    } finally {
      done = undefined;
    }
  }
</script>

<button disabled={lecture.isSolving || done !== undefined || lecture.chosen.length === 0} onclick={save}>
  Beamer
</button>
{#if failure}<p class="fault" role="alert">{failure}</p>
{:else if done !== undefined}<p>Copied {done} of {lecture.chosen.length} slides…</p>
{:else}<p>LaTeX source to edit, with every step, figure and note.</p>{/if}
