<script lang="ts">
  import LectureView from '$lib/components/lecture/LectureView.svelte';
  import { lecture } from '$lib/state/lecture/lecture.svelte';
  import { keeper } from '$lib/state/saving/keeper.svelte';

  keeper.keep('lecture', lecture);
</script>

<LectureView {lecture} />
