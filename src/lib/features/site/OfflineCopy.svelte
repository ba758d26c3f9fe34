<!-- @component A button that downloads the whole site as one file, which opens on the user's lecture. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { InputError } from '$lib/core/input-error';
  import { download } from '$lib/kit/ui/download';
  import { OFFLINE_FILE, offlineCopy } from './offline-copy';

  let isBusy = $state(false);
  let problem = $state<string>();

  async function onclick() {
    if (isBusy) return;
    [isBusy, problem] = [true, undefined];
    try {
      download(OFFLINE_FILE, await offlineCopy(), 'text/html');
    } catch (error) {
      problem = error instanceof InputError ? error.message : 'Check the connection, and try again.';
    }
    isBusy = false;
  }
</script>

<button
  title="The whole site and your lecture as one file, which needs no network"
  aria-disabled={isBusy}
  {onclick}
>
  <Download /> Offline copy
</button>
{#if problem}<p class="fault" role="alert">No copy was made. {problem}</p>{/if}
