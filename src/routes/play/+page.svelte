<script lang="ts">
  import PlayView from '$lib/components/play/PlayView.svelte';
  import Title from '$lib/components/site/Title.svelte';
  import { play } from '$lib/state/play.svelte';
  import { keeper } from '$lib/state/saving/keeper.svelte';

  keeper.keep('play', play);
</script>

<Title name="Play Evil Hangman" />
<PlayView {play} />
