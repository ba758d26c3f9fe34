<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';

  interface Props {
    /** Called at the press. Undefined means that there is too much to copy. */
    text: () => string | undefined;
    label?: string;
  }
  const { text, label = 'Copy' }: Props = $props();

  let outcome = $state<'Copied' | 'This is too large to copy' | 'The browser refused to copy'>();

  async function copy() {
    try {
      const copied = text();
      if (copied !== undefined) await navigator.clipboard.writeText(copied);
      outcome = copied === undefined ? 'This is too large to copy' : 'Copied';
    } catch {
      outcome = 'The browser refused to copy';
    }
    setTimeout(() => (outcome = undefined), 2500);
  }
</script>

<button onclick={copy}>
  {#if outcome === 'Copied'}<Check />{:else}<Copy />{/if}
  <span aria-live="polite">{outcome ?? label}</span>
</button>
