<!-- @component Prints exercises or their key. Printing from the browser's menu gives the sheet for the current seed. -->
<script lang="ts">
  import { EXERCISE_IDS, EXERCISES } from '$lib/core/exercises/exercises';
  import { makeSheets } from '$lib/core/exercises/sheets';
  import { counted } from '$lib/core/prose';
  import { exerciseTasks } from './tasks';
  import { keepOnShelf } from '$lib/kit/saving/page-state.svelte';
  import { ClassList } from './class-list.svelte';
  import ClassListField from './ClassListField.svelte';
  import ExerciseSheet from './ExerciseSheet.svelte';
  import PrintDialog from './PrintDialog.svelte';

  let { seed, open = $bindable() }: { seed: string; open: boolean } = $props();

  const classList = new ClassList();
  keepOnShelf(classList.work, { route: '/exercises', path: '', show: () => (open = true) });
  let ids = $state([...EXERCISE_IDS]);

  const seeds = $derived(classList.isBlank ? [seed] : classList.names);
  const order = $derived(seeds.length > 0 && ids.length > 0 ? { seeds, ids: [...ids] } : undefined);
</script>

<PrintDialog
  title="Print exercises"
  task={exerciseTasks.makeSheets}
  {order}
  ownPages={() => makeSheets({ seeds: [seed], ids: EXERCISE_IDS, side: 'sheet' })}
  bind:open
>
  <ClassListField list={classList} placeholder={seed} />
  <div class="row choices" role="group" aria-label="Exercises to print">
    <b>Exercises</b>
    {#each EXERCISE_IDS as id (id)}
      <label><input type="checkbox" value={id} bind:group={ids} /> {EXERCISES[id].name}</label>
    {/each}
  </div>
  <p class="aside" role="status">
    {counted(seeds.length, 'sheet')}{classList.isBlank ? `, for “${seed}”` : ''}. A student who types the name
    on a sheet into this page gets the same exercises, and their solutions.
  </p>
  {#snippet page(sheet, isKey)}<ExerciseSheet {sheet} {isKey} />{/snippet}
</PrintDialog>

<style>
  .choices {
    column-gap: 0.9rem;
  }
</style>
