<!-- @component A right program in one language, for an assistant to adapt, and the lines that it reads and prints. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import CopyButton from '$lib/kit/ui/CopyButton.svelte';
  import { download } from '$lib/kit/ui/download';
  import { LANGUAGES, type Language } from './languages';

  const { language }: { language: Language } = $props();

  const { file, code } = $derived(LANGUAGES[language]);
</script>

<div class="protocol">
  <p>
    The tests talk to a program in lines of text. Here a game begins on the words of 4 letters among the next
    3 lines. After each guess, the program prints the pattern and the misses so far.
    <span class="aside">
      The example holds a whole solution, with the alphabetical tie rule. Take the solution out before
      students see the file.
    </span>
  </p>
  <table>
    <thead class="caption"><tr><th scope="col">It reads</th><th scope="col">It prints</th></tr></thead>
    <tbody>
      <tr><td>game 4 3<br />form<br />from<br />quiz</td><td></td></tr>
      <tr><td>guess f</td><td><b>f--- 0</b></td></tr>
      <tr><td>guess q</td><td><b>f--- 1</b></td></tr>
    </tbody>
  </table>
</div>
<div class="file fill">
  <div class="row">
    <code><b>{file}</b></code>
    <span class="push"><CopyButton text={() => code} /></span>
    <button onclick={() => download(file, code)} aria-label="Save {file}"><Download /> Save</button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take focus) -->
  {#key file}<pre class="fill" tabindex="0" role="region" aria-label={file}>{code}</pre>{/key}
</div>

<style>
  .protocol {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    gap: 0.5rem 1.5rem;
  }
  p {
    flex: 1 1 18rem;
  }
  p span {
    display: block;
    margin-top: 0.4rem;
  }
  table {
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0 1rem 0 0;
    text-align: left;
  }
  td {
    font: 0.85rem / 1.25 var(--mono);
  }
  .file {
    display: flex;
    flex-direction: column;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--card);
  }
  .row {
    padding: 0.3rem 0.3rem 0.3rem 0.7rem;
    border-bottom: 1px solid var(--rule);
  }
  pre {
    padding: 0.5rem 0.7rem;
    overflow: auto;
    font-size: 0.78rem;
    white-space: pre-wrap;
  }
  @media (width < 60rem) {
    pre {
      flex: none;
      max-height: 22rem;
      white-space: pre;
    }
  }
</style>
