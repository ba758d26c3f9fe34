<!-- @component The files to hand to a course. A click waits for tests that are still being made. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Suite } from '$lib/core/assignment/cases';
  import { autograderFiles } from '$lib/core/assignment/gradescope/autograder';
  import { filesFor, suiteFiles, zipOf } from '$lib/core/assignment/suite-files';
  import { formatWordsText } from '$lib/core/words/formats/write';
  import { offer } from '$lib/kit/export/exports.svelte';
  import { catchInputError } from '$lib/kit/ui/catch-input-error';
  import { download } from '$lib/kit/ui/download';
  import type { Tests } from './tests.svelte';

  const { tests }: { tests: Tests } = $props();

  const { preset, problem } = $derived(tests.target);
  const isRefused = $derived(problem !== undefined || tests.suite.status === 'failed');

  let refusal = $state<string>();

  /** Saves nothing if another course is chosen while it waits, since that course may have no such file. */
  async function save(name: string, contentOf: (suite: Suite) => string | Record<string, string>) {
    const course = tests.course;
    const suite = await tests.suite.answered();
    if (!suite || isRefused || tests.course !== course) return;
    const { content, problem } = catchInputError(() => ({ content: contentOf(suite) }));
    refusal = problem;
    if (typeof content === 'string') download(name, content);
    else if (content) download(name, zipOf(content), 'application/zip');
  }

  const autograder = (suite: Suite) =>
    autograderFiles(suite, preset ?? { build: tests.build, run: tests.run }, {
      hidden: tests.hidden,
      files: preset ? {} : tests.files,
    });

  offer(async () => {
    const suite = await tests.suite.answered();
    if (!suite || isRefused) return undefined;
    const test = tests.chosen?.test;
    const dictionary = test && {
      name: `Words of ${test.name}`,
      file: 'dictionary.txt',
      format: () => formatWordsText(test.dictionary),
    };
    const formats = [...filesFor(preset), ...(dictionary ? [dictionary] : [])].map(
      ({ name, file, format }) => ({
        name,
        file,
        extension: file.split('.')[1],
        text: () => format(suite, preset),
      }),
    );
    return { name: 'Tests', formats };
  });
</script>

<div class="row">
  <button
    class="primary"
    disabled={isRefused || (!preset && !tests.run.trim())}
    onclick={() => save('autograder.zip', autograder)}
  >
    <Download /> Gradescope autograder
  </button>
  <span class="others aside">
    or
    {#each filesFor(preset).filter(({ language }) => language) as { name, file, format } (file)}
      <button disabled={isRefused} onclick={() => save(file, (suite) => format(suite, preset))}>
        {name} tests
      </button>
    {/each}
    <button
      disabled={isRefused}
      onclick={() => save('evil-hangman-tests.zip', (suite) => suiteFiles(suite, preset))}
    >
      Tests and word lists
    </button>
  </span>
</div>
{#if refusal}<p class="fault" role="alert">{refusal}</p>{/if}

<style>
  .others {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.7rem;
  }
  .others button {
    min-height: 1.6rem;
    padding: 0;
    border: none;
    background: none;
    color: var(--ink);
    text-decoration: underline;
    text-underline-offset: 0.18em;
  }
</style>
