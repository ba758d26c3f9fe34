<!-- @component Opens the rule of the user's own setter in an editor. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { RuleEditor } from '$lib/features/rules';
  import Dialog from '$lib/kit/ui/Dialog.svelte';
  import type { Play } from './play.svelte';

  const { play }: { play: Play } = $props();

  let open = $state(false);
</script>

<button onclick={() => (open = true)}><Pencil /> Edit its rule…</button>

<Dialog title="Your setter" bind:open>
  <p>
    A guess splits the words into families, and <code>keep</code> returns the one that stays. A change takes effect
    from the next guess.
  </p>
  <RuleEditor rule={play.rule} label="Your setter’s rule" error={play.match.ruleAnswer.error} />
</Dialog>
