<script lang="ts">
  import ExercisesView from '$lib/features/exercises/ExercisesView.svelte';
  import Title from '$lib/kit/ui/Title.svelte';
  import { Homework } from '$lib/features/exercises/homework.svelte';
  import { pageState } from '$lib/kit/saving/page-state.svelte';

  const homework = pageState('exercises', () => new Homework(), { shelvesItself: true });
  homework.connect();
</script>

<Title name="Exercises" />
<ExercisesView {homework} />
