<!-- @component The course's own files, which the autograder copies beside each submission. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { InputError } from '$lib/core/input-error';
  import { decodeText, requireReadableSize } from '$lib/core/text/decode';
  import FilePicker from '$lib/kit/ui/FilePicker.svelte';
  import { LANGUAGES } from './languages';
  import type { Tests } from './tests.svelte';

  const { tests }: { tests: Tests } = $props();

  let problem = $state<string>();

  async function add(file: File) {
    try {
      requireReadableSize(file.size);
      const text = decodeText(await file.arrayBuffer());
      if (Object.values(LANGUAGES).some(({ code }) => code === text))
        throw new InputError(
          'This is still the example, which plays by itself, so everyone would get full marks.',
        );
      [tests.files, problem] = [{ ...tests.files, [file.name]: text }, undefined];
    } catch (error) {
      if (!(error instanceof InputError || error instanceof DOMException)) throw error;
      problem = error.message;
    }
  }

  function remove(name: string) {
    tests.files = Object.fromEntries(Object.entries(tests.files).filter(([each]) => each !== name));
  }
</script>

<div class="ask">
  <p class="aside">
    Make the example program call your students’ code, and add it here. If you add none, each submission must
    read and print the same lines as the example.
  </p>
  <FilePicker label="Add a file" onfile={add} />
</div>
<div class="row">
  {#each Object.keys(tests.files) as name (name)}
    <button aria-label="Remove {name}" onclick={() => remove(name)}><code>{name}</code> <X /></button>
  {/each}
</div>
{#if problem}<p class="fault" role="alert">{problem}</p>{/if}

<style>
  .ask {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 0.4rem;
  }
  .row:empty {
    display: none;
  }
  button {
    min-height: 1.7rem;
    background: var(--shade);
    font-size: 0.85rem;
  }
  @media (width < 30rem) {
    .ask {
      grid-template-columns: 1fr;
      justify-items: start;
    }
  }
</style>
