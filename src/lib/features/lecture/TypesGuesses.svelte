<script lang="ts">
  import type { Lecture } from './lecture.svelte';

  const { lecture }: { lecture: Lecture } = $props();
</script>

<label>
  <input type="checkbox" bind:checked={lecture.typesGuesses} />
  I type the class’s guesses, so B is a guess and does not blank the screen
</label>
