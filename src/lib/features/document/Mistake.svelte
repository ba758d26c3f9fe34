<!-- @component What is wrong at this place in a document. -->
<script lang="ts">
  const { message }: { message: string } = $props();
</script>

<span class="mistake fault">{message}</span>

<style>
  span {
    padding: 0 0.3em;
    border: 2px dashed;
    border-radius: 0.25em;
    font: 600 0.8em var(--text);
    overflow-wrap: anywhere;
    box-decoration-break: clone;
  }
</style>
