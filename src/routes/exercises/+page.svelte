<script lang="ts">
  import ExercisesView from '$lib/components/exercises/ExercisesView.svelte';
  import Title from '$lib/components/site/Title.svelte';
  import { homework } from '$lib/state/exercises/homework.svelte';
  import { keeper } from '$lib/state/saving/keeper.svelte';

  keeper.keep('exercises', homework);
</script>

<Title name="Exercises" />
<ExercisesView {homework} />
