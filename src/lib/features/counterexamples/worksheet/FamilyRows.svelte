<!-- @component The families of each guess, with all their words and what greedy does with them. -->
<script lang="ts">
  import type { HoldingStep } from '$lib/core/counterexamples/holding';
  import { isMiss } from '$lib/core/hangman/families';
  import { spell, type Dictionary } from '$lib/core/words/dictionary';
  import { Names } from '$lib/features/words';
  import { misses } from './wording';

  interface Props {
    of: Dictionary;
    steps: readonly HoldingStep[];
    /** Whether the steps are the turns of one game, which ends with one word left. */
    isGame?: boolean;
  }
  const { of, steps, isGame }: Props = $props();

  function fate(step: HoldingStep, answer: HoldingStep['answers'][number]): string {
    const kept = step.answers.filter(({ isKept }) => isKept).length > 1 ? 'may keep it' : 'keeps it';
    if (!isGame) return kept;
    if (answer.next !== undefined) return `${kept}: go to step ${answer.next + 1}`;
    return `${kept}: done, with ${misses(step.misses + Number(isMiss(answer)))}`;
  }
</script>

<table>
  <thead>
    <tr>
      {#if isGame}<th>Step</th>{/if}
      <th>Guess</th><th>Pattern</th><th>Size</th><th class="words">Family</th><th>Greedy</th>
    </tr>
  </thead>
  {#each steps as step, i (i)}
    <tbody>
      {#each step.answers as answer, rank (rank)}
        <tr class={{ isKept: answer.isKept }}>
          {#if rank === 0}
            {#if isGame}<td rowspan={step.answers.length}>{i + 1}</td>{/if}
            <td rowspan={step.answers.length}><Names {of} symbols={[step.guess]} /></td>
          {/if}
          <td class="short"><code>{spell(of, answer.mask)}</code>{isMiss(answer) ? ' (miss)' : ''}</td>
          <td>{answer.words.length}</td>
          <td><code>{answer.words.map((w) => spell(of, of.words[w])).join(', ')}</code></td>
          <td class="short">{answer.isKept ? fate(step, answer) : ''}</td>
        </tr>
      {/each}
    </tbody>
  {/each}
</table>

<style>
  table {
    font-size: 0.88rem;
    line-height: 1.25;
  }
  tbody {
    border-top: 1.5px solid var(--stroke);
    break-inside: avoid;
  }
  .words {
    width: 100%;
  }
  .short {
    white-space: nowrap;
  }
  .isKept {
    font-weight: 700;
  }
</style>
