<!-- @component The fields that say how a student's program is called: through a course's interface, or by two commands. -->
<script lang="ts">
  import { COURSE_IDS, COURSES } from '$lib/core/assignment/courses/courses';
  import Choice from '$lib/kit/ui/Choice.svelte';
  import CourseFiles from './CourseFiles.svelte';
  import { LANGUAGE_IDS, LANGUAGES, type Language } from './languages';
  import type { Tests } from './tests.svelte';

  const { tests }: { tests: Tests } = $props();

  const NAMES = Object.fromEntries(LANGUAGE_IDS.map((id) => [id, LANGUAGES[id].name])) as Record<
    Language,
    string
  >;
  const CODE = { type: 'text', spellcheck: false, autocapitalize: 'off' } as const;

  const { preset, problem } = $derived(tests.target);

  function chooseLanguage(id: Language) {
    tests.language = id;
    tests.panel = 'example';
  }
</script>

<div class="row">
  <select aria-label="Course" bind:value={tests.course}>
    <option value={null}>My course is not listed</option>
    {#each COURSE_IDS as id (id)}<option value={id}>{COURSES[id].name}</option>{/each}
  </select>
  {#if !tests.course}
    <Choice label="Language" options={NAMES} bind:value={() => tests.language, chooseLanguage} />
  {/if}
</div>
{#if tests.course}
  <label>
    <span>{COURSES[tests.course].language === 'java' ? 'Class' : 'Module'}</span>
    <input {...CODE} bind:value={tests.className} aria-invalid={problem !== undefined} />
  </label>
  {#if preset}
    <p class="aside">
      The tests call
      {#each preset.calls(preset.shortName) as call, i (call)}{i > 0 ? ', ' : ''}<code>{call}</code>{/each}.
      Check these against your handout.
    </p>
  {:else}
    <p class="fault" role="alert">{problem}</p>
  {/if}
{:else}
  <CourseFiles {tests} />
  <label>
    <span>Build</span> <input {...CODE} bind:value={tests.build} placeholder="nothing to build" />
  </label>
  <label><span>Run</span> <input {...CODE} bind:value={tests.run} aria-invalid={!tests.run.trim()} /></label>
  {#if !tests.run.trim()}
    <p class="fault" role="alert">
      Give the command that starts a program, such as <code>{LANGUAGES[tests.language].run}</code>.
    </p>
  {/if}
{/if}

<style>
  span {
    min-width: 2.6rem;
  }
  input {
    flex: 1;
    min-width: 0;
    font: 0.9rem var(--mono);
  }
</style>
