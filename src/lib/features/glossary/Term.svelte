<!-- @component A word of the glossary in a sentence. Pressing it shows its meaning. -->
<script lang="ts" module>
  import type { GlossaryTerm } from './glossary';

  export const lookedUp = $state<{ term?: GlossaryTerm }>({});
</script>

<script lang="ts">
  interface Props {
    of: GlossaryTerm;
    /** The word to show, if the sentence needs another form than the glossary's. */
    as?: string;
  }
  const { of, as = of }: Props = $props();
</script>

<span>
  <button popovertarget="meaning" aria-haspopup="dialog" onclick={() => (lookedUp.term = of)}>{as}</button>
</span>

<style>
  /* A line may break after any button, which would leave a comma alone at the start of the next line. */
  span {
    white-space: nowrap;
  }
  span::after {
    content: '\2060';
    /* stylelint-disable-next-line declaration-property-value-disallowed-list -- the line above stands in */
    content: '\2060' / '';
  }
  button {
    display: inline;
    min-height: 0;
    padding: 0;
    border: none;
    border-radius: 0.15em;
    background: none;
    font: inherit;
    letter-spacing: inherit;
    text-transform: inherit;
    text-decoration: underline dotted var(--stroke) 0.09em;
    text-underline-offset: 0.2em;
    cursor: help;
  }
  button:hover {
    background: var(--shade);
  }
</style>
