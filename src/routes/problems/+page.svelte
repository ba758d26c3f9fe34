<script lang="ts">
  import ProblemSetView from '$lib/features/problem-set/ProblemSetView.svelte';
</script>

<ProblemSetView />
