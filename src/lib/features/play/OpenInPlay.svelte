<!-- @component Takes a dictionary to the play page. -->
<script lang="ts">
  import Gamepad from '@lucide/svelte/icons/gamepad-2';
  import type { Dictionary } from '$lib/core/words/dictionary';
  import type { TieRule } from '$lib/core/hangman/greedy';
  import { autosave } from '$lib/kit/saving/autosave.svelte';

  interface Props {
    dictionary: Dictionary;
    /** What the play page will call the list. */
    name: string;
    /** If this is given, the page opens against the greedy setter with this tie rule. */
    greedyTies?: TieRule;
  }
  const { dictionary, name, greedyTies }: Props = $props();

  async function open() {
    const { Play } = await import('./play.svelte');
    const play = new Play();
    play.words.use(name, dictionary);
    if (greedyTies) Object.assign(play, { setter: 'greedy', ties: greedyTies });
    autosave.open('/play', play.saved.save());
  }
</script>

<button onclick={open}><Gamepad /> Play it</button>
