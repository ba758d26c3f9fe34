<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';

  const { label, onfile }: { label: string; onfile: (file: File) => void } = $props();

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.files?.[0]) onfile(input.files[0]);
    // Clearing the input lets the user pick the same file again after correcting it.
    input.value = '';
  }
</script>

<label>
  <input class="offscreen" type="file" {onchange} /><span class="button"><FolderOpen /> {label}</span>
</label>

<style>
  label {
    position: relative;
  }
  :focus-visible + span {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
</style>
