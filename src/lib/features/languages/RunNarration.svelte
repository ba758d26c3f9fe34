<!-- @component The machine's last move or, at the end of the run, what its answer does to the game. -->
<script lang="ts">
  import { BLANK_CELL } from '$lib/core/languages/machine';
  import { symbolAt } from '$lib/core/languages/computation';
  import { spellLabels } from '$lib/core/languages/projection';
  import { counted, formatNumber } from '$lib/core/prose';
  import { MOST_STEPS_SHOWN, type MembershipReduction } from './membership.svelte';
  import PaperTag from '$lib/kit/ui/PaperTag.svelte';
  import Value from '$lib/kit/ui/Value.svelte';

  const { membership }: { membership: MembershipReduction } = $props();

  const { subject, moment, run, isOver, value, primed, watched } = $derived(membership);
  const who = $derived(watched === 'primed' ? 'C′' : 'C');
  const MOVES = ['moved left', 'stayed', 'moved right'];
</script>

{#snippet symbol(index: number)}
  {#if index === BLANK_CELL}a blank{:else}<code>{subject?.machine.symbols[index]}</code>{/if}
{/snippet}

{#if !subject || !moment}
  <h2>Give a machine C and a word w</h2>
  <p>From them we build a machine C′ whose game of Hangman tells whether C accepts w.</p>
{:else}
  {const { states, symbols } = $derived(subject.machine)}
  {const input = $derived(spellLabels(subject.word.map((index) => symbols[index])))}
  {#if run && isOver}
    {#if run.verdict === 'accepted'}
      <h2>{who} accepts <code>{input}</code></h2>
      <p>
        {run.choices ? 'One branch' : 'It'} took {counted(run.steps, 'step')}. So β is a word, and whichever
        of α and β you guess, the setter claims the other: <Value name="W" of={value} />.
      </p>
    {:else if run.verdict === 'unknown'}
      {const setUp = $derived(watched === 'primed' ? (primed?.setUpSteps ?? 0) : 0)}
      {const spent = $derived(run.spent ?? run.steps)}
      <h2>Unknown after {counted(spent, 'step')}</h2>
      <p>
        {#if spent < membership.budget + setUp}The machine’s branches have filled the memory.
        {:else}The budget is spent{setUp ? `, beside ${counted(setUp, 'step')} to write w` : ''}.{/if}
        {#if run.choices}The steps of all branches count, and the one shown took {formatNumber(
            run.steps,
          )}.{/if}
        {who} may still accept, or never stop. So we cannot say whether β is a word, only that <Value
          name="W"
          of={value}
        />.
      </p>
    {:else}
      <h2>{who} {run.verdict === 'loops' ? 'loops on' : 'rejects'} <code>{input}</code></h2>
      <p>
        {#if run.loopStart !== undefined}
          State, head and tape are just as at step {formatNumber(run.loopStart)}, so it will go round for ever
          and never accept.
        {:else if run.choices}No branch accepts. The one shown is as long as any.
        {:else if subject.machine.rejecting?.includes(moment.state)}It has entered <code>
            {states[moment.state]}
          </code>, a rejecting state.
        {:else}State <code>{states[moment.state]}</code> has no move on {@render symbol(
            symbolAt(moment, moment.head),
          )}.{/if}
        So α is the only word, and guessing it never misses: <Value name="W" of={value} />.
      </p>
    {/if}
    {#if run.steps > MOST_STEPS_SHOWN}
      <p class="aside">The timeline skips from step {formatNumber(MOST_STEPS_SHOWN - 1)} to this last one.</p>
    {/if}
  {:else if moment.by}
    {const { state, read, next, write, move } = $derived(moment.by)}
    <h2>
      Step {formatNumber(moment.step)}{watched === 'primed' && primed
        ? moment.step <= primed.setUpSteps
          ? ': writing w on the tape'
          : ': running C'
        : ''}
    </h2>
    <p>
      In state <code>{states[state]}</code>, {who} read {@render symbol(read)}{#if write !== read}, wrote {@render symbol(
          write,
        )}{/if}
      and {MOVES[move + 1]}.
      {#if next !== state}Now it is in state <code>{states[next]}</code>.{/if}
    </p>
    <p>Until it answers, β may or may not be a word.</p>
  {:else}
    <h2>Does {who} accept <code>{input}</code>?</h2>
    <p>
      <b>A game can tell.</b>
      <PaperTag name="Lemma 13" /> Call the machine in the editor C, and its input w. From them we build a machine
      C′, which always accepts the word α, and accepts β exactly when C accepts w.
    </p>
    <p>
      Now play Hangman on the words that C′ accepts. With α alone the setter can force no miss, and with both
      words it can force one. So that number, W, gives the answer.
    </p>
  {/if}
{/if}

<style>
  code {
    padding: 0 0.2em;
    border-radius: 0.25em;
    background: var(--shade);
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
