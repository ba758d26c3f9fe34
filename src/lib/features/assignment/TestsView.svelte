<!-- @component Four steps from an assignment to its autograder, beside an example program or the named cases. -->
<script lang="ts">
  import { tieRuleHint } from '$lib/core/assignment/gradescope/hints';
  import { HANDOUT_TIES } from '$lib/core/assignment/handout';
  import { countGames } from '$lib/core/assignment/long-games';
  import { counted, listed } from '$lib/core/prose';
  import { WordPicker } from '$lib/features/words';
  import Working from '$lib/kit/query/Working.svelte';
  import Choice from '$lib/kit/ui/Choice.svelte';
  import CopyButton from '$lib/kit/ui/CopyButton.svelte';
  import NumberField from '$lib/kit/ui/NumberField.svelte';
  import type { TranscriptCheck } from './assignment.svelte';
  import CourseFields from './CourseFields.svelte';
  import ExampleProgram from './ExampleProgram.svelte';
  import HandoutTiesSelect from './HandoutTiesSelect.svelte';
  import NamedCases from './NamedCases.svelte';
  import SuiteFiles from './SuiteFiles.svelte';
  import { MAX_SEED, type Tests } from './tests.svelte';
  import { trialCommand } from './trial-command';

  const { tests, ondiagnose }: { tests: Tests; ondiagnose: TranscriptCheck['open'] } = $props();

  $effect(() => void tests.suite.connect());

  const suite = $derived(tests.suite.result);
  const program = $derived(tests.course ? tests.target.preset : tests.run.trim() ? tests : undefined);
  const command = $derived(program && trialCommand(program, tests.handoutTies));
</script>

<div class="tests fill">
  <ol>
    <li>
      <h2>Say how to run a student’s program</h2>
      <CourseFields {tests} />
    </li>
    <li>
      <h2>Match your handout</h2>
      <div class="row spread">
        <HandoutTiesSelect bind:value={tests.handoutTies} rules={HANDOUT_TIES} />
        <span>
          <NumberField
            label="Seed"
            value={tests.seed}
            onchange={(n) => (tests.seed = n)}
            min={0}
            max={MAX_SEED}
          />
        </span>
      </div>
      <p class="aside">
        {#if tests.fairOnly}Any largest family will do, so no test has a tie.
        {:else}{tieRuleHint(tests.ties)} If your handout does not say, choose “any”.{/if}
      </p>
    </li>
    <li>
      <h2>Try it on your own solution</h2>
      {#if command}
        <div class="command">
          <code>
            {#each command.split(/( )/) as part, i (i)}<span class={{ flag: part.startsWith('-') }}>
                {part}
              </span>{/each}
          </code>
          <CopyButton text={() => command} />
        </div>
      {/if}
    </li>
    <li>
      <h2>Download the tests</h2>
      <label>
        Hide until the due date
        <select bind:value={tests.hidden}>
          <option value="none">nothing</option>
          <option value="long">the random games</option>
          <option value="all">every test</option>
        </select>
      </label>
      <SuiteFiles {tests} />
      <!-- What comes and goes with the search stays below the buttons, so that none moves during a click. -->
      <Working query={tests.suite} verb="Making" what="the tests" />
      {#if suite}
        {#if suite.missing.length > 0}
          <p class="fault" role="alert">
            These words gave no case for {listed(suite.missing, 10)}. Try more words, or longer ones.
          </p>
        {/if}
        <p class="aside">
          There are {counted(suite.cases.length, 'named case')} and {counted(
            countGames(suite.groups),
            'random game',
          )}. A bug that shows in one such game in a hundred slips through less than once in a million.
        </p>
      {/if}
    </li>
  </ol>

  <div class="panel stack">
    {#if tests.course}
      <h2>The named cases</h2>
    {:else}
      <div>
        <Choice
          label="Show"
          options={{ example: 'The example program', cases: 'The named cases' }}
          bind:value={tests.panel}
        />
      </div>
    {/if}
    {#if tests.course || tests.panel === 'cases'}
      <details>
        <summary>Words to draw from</summary>
        <WordPicker choice={tests.words} />
      </details>
      <NamedCases {tests} {ondiagnose} />
    {:else}
      <ExampleProgram language={tests.language} />
    {/if}
  </div>
</div>

<style>
  .tests {
    display: flex;
    gap: 1.2rem;
  }
  ol {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.6rem;
    width: 32rem;
    padding: 0.25rem;
    overflow-y: auto;
    list-style: none;
    counter-reset: step;
  }
  li {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.25rem;
    padding-left: 2rem;
    counter-increment: step;
  }
  li::before {
    content: counter(step);
    position: absolute;
    top: -0.05rem;
    left: 0;
    width: 1.45rem;
    border-radius: 50%;
    background: var(--ink);
    color: var(--paper);
    font: 700 0.9rem / 1.45rem var(--text);
    text-align: center;
  }
  h2 {
    font-size: 1.15rem;
  }
  .spread {
    justify-content: space-between;
  }
  .command {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  .command code {
    flex: 1;
    min-width: 0;
    padding: 0.25rem 0.5rem;
    border-radius: var(--radius);
    background: var(--shade);
    font-size: 0.8rem;
  }
  .flag {
    white-space: nowrap;
  }
  .panel {
    position: relative;
    flex: 1;
    min-width: 0;
    min-height: 0;
    padding: 0.25rem 0 0 1.2rem;
    border-left: 1px solid var(--rule);
  }
  /* The summary shares the panel's first line, so that a case and its explanation fit on one screen. */
  @media (width >= 75rem) {
    details:not([open]) {
      margin-top: -0.5rem;
    }
    summary {
      position: absolute;
      top: 0.5rem;
      right: 0.25rem;
    }
  }
  @media (width < 60rem) {
    .tests {
      flex: none;
      flex-direction: column;
    }
    ol {
      gap: 1rem;
      width: auto;
    }
    .panel {
      padding: 0.8rem 0 0;
      border-top: 1px solid var(--rule);
      border-left: none;
    }
  }
</style>
