<!-- @component The fields for the interface that the students implement, and for the tie rule of their handout. -->
<script lang="ts">
  import { COURSE_IDS, COURSES } from '$lib/core/assignment/courses/courses';
  import { TEST_TIES } from '$lib/core/assignment/handout';
  import type { Tests } from './assignment.svelte';
  import HandoutTiesSelect from './HandoutTiesSelect.svelte';

  const { tests }: { tests: Tests } = $props();
</script>

<label>
  Course <select bind:value={tests.course}>
    {#each COURSE_IDS as id (id)}<option value={id}>{COURSES[id].name}</option>{/each}
    <option value={null}>Another course</option>
  </select>
</label>
{#if tests.course}
  <label>
    {COURSES[tests.course].language === 'java' ? 'Class' : 'Module'}
    <input
      type="text"
      bind:value={tests.className}
      aria-invalid={tests.target.problem !== undefined}
      spellcheck="false"
      autocapitalize="off"
    />
  </label>
{/if}
<HandoutTiesSelect bind:value={tests.ties} rules={TEST_TIES} />

<style>
  input {
    width: 13.5rem;
    font-size: 0.9rem;
  }
</style>
