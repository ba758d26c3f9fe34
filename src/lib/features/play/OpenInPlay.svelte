<!-- @component Takes a dictionary to the play page. -->
<script lang="ts">
  import Gamepad from '@lucide/svelte/icons/gamepad-2';
  import type { Dictionary } from '$lib/core/words/dictionary';
  import type { TieRule } from '$lib/core/hangman/greedy';
  import { isRule, type RuleSource } from '$lib/core/hangman/opponent';
  import { autosave } from '$lib/kit/saving/autosave.svelte';

  interface Props {
    dictionary: Dictionary;
    /** What the play page will call the list. */
    name: string;
    /** If this is given, the page opens against greedy with this tie rule, or against the user's own setter. */
    against?: TieRule | RuleSource;
    label?: string;
  }
  const { dictionary, name, against, label = 'Play it' }: Props = $props();

  async function open() {
    const { Play } = await import('./play.svelte');
    const play = new Play();
    play.words.use(name, dictionary);
    if (isRule(against)) [play.setter, play.rule.source] = ['rule', against.source];
    else if (against) [play.setter, play.ties] = ['greedy', against];
    autosave.open('/play', play.saved.save());
  }
</script>

<button onclick={open}><Gamepad /> {label}</button>
