<!-- @component A link that downloads the whole site as one file. That file itself does not show the link. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
</script>

{#if __HAS_OFFLINE_COPY__}
  <a
    class="button"
    href="./evil-hangman-lab.html"
    download
    title="The whole site as one file, which needs no network"
  >
    <Download /> Offline copy
  </a>
{/if}
