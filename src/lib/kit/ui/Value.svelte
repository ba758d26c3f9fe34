<!-- @component A computed value, or the bounds proved so far. -->
<script lang="ts">
  import type { Bounds } from '$lib/core/bounds';
  import Maths from './Maths.svelte';

  interface Props {
    /** Its name, in TeX. */
    name: string;
    of: Bounds | undefined;
  }
  const { name, of }: Props = $props();

  const tex = $derived.by(() => {
    if (!of) return `${name} = \\dots`;
    return of.exact ? `${name} = ${of.lower}` : `${of.lower} \\le ${name} \\le ${of.upper}`;
  });
</script>

<span data-value={tex}><Maths {tex} /></span>
