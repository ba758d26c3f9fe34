<!-- @component Copies the HTML that shows a page, in a given state, inside a course page. -->
<script lang="ts">
  import CopyButton from '../ui/CopyButton.svelte';
  import { embedCode, type Embed } from './embed';

  const embed: Embed = $props();
</script>

<CopyButton text={() => embedCode(embed)} label="Copy embed code" />
