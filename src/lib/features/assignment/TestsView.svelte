<!-- @component Test cases for an assignment: what each one catches, and the files to hand to a course. -->
<script lang="ts">
  import { formatTranscript } from '$lib/core/assignment/transcript/write';
  import { spell } from '$lib/core/words/dictionary';
  import { counted, listed } from '$lib/core/prose';
  import { MAX_SEED, type TranscriptCheck, type Tests } from './assignment.svelte';
  import NumberField from '$lib/kit/ui/NumberField.svelte';
  import Settings from '$lib/kit/ui/Settings.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import Working from '$lib/kit/query/Working.svelte';
  import { WordPicker } from '$lib/features/words';
  import CaseNarration from './CaseNarration.svelte';
  import CatchMatrix from './CatchMatrix.svelte';
  import CourseFields from './CourseFields.svelte';
  import DepartureBars from './DepartureBars.svelte';
  import SuiteFiles from './SuiteFiles.svelte';
  import TurnTable from './TurnTable.svelte';

  const { tests, ondiagnose }: { tests: Tests; ondiagnose: TranscriptCheck['open'] } = $props();

  $effect(() => void tests.suite.connect());

  const { chosen, ties } = $derived(tests);
  const suite = $derived(tests.suite.result);
  const caught = $derived(
    tests.faults.filter((fault) => suite?.cases.some(({ catches }) => catches.includes(fault))),
  );
</script>

<Workbench --narration-size="1rem">
  {#snippet toolbar()}<CourseFields {tests} />{/snippet}

  {#snippet picture()}
    <Working query={tests.suite} what="cases" />
    {#if suite}
      <div class="matrix"><CatchMatrix {tests} {suite} /></div>
      {#if suite.missing.length > 0}
        <p class="fault" role="alert">
          These words gave no case for {listed(suite.missing, 10)}. Try more words, or longer ones.
        </p>
      {/if}
      <p class="aside">
        Together, {counted(suite.cases.length, 'case')}
        {suite.cases.length === 1 ? 'catches' : 'catch'}
        {caught.length} of the {tests.faults.length} wrong programs. A large dot means that the program fails the
        case: choose one to see why. A <b>fair</b> case has no tie, so it suits a handout that names no rule.
      </p>
    {/if}
  {/snippet}

  {#snippet controls()}<SuiteFiles {tests} />{/snippet}

  {#snippet board()}
    {#if chosen}
      {const { name, purpose, fair, dictionary, guesses } = $derived(chosen.test)}
      <div>
        <h2>{name}</h2>
        <p class="aside">
          {purpose}
          {fair ? 'No turn has a tie.' : `It has a tie, so the handout must name the ${ties} rule.`}
        </p>
        <code>{dictionary.words.map((word) => spell(dictionary, word)).join(' ')}</code>
      </div>
      <TurnTable trace={chosen.expected} {guesses} seen={chosen.seen} wrongTurn={chosen.departure?.turn} />
    {/if}
  {/snippet}
  {#snippet narration()}{#if chosen}<CaseNarration trial={chosen} />{/if}{/snippet}

  {#if chosen?.departure}
    {const { test, expected, faulty, seen } = $derived(chosen)}
    <DepartureBars trace={expected} {seen} turn={chosen.departure.turn} />
    <div>
      <button
        onclick={() => ondiagnose(test.name, test.dictionary, ties, formatTranscript(faulty, tests.tally))}
      >
        Diagnose this game
      </button>
    </div>
  {/if}

  <Settings>
    <details>
      <summary>Words to draw from</summary>
      <div class="stack">
        <WordPicker choice={tests.words} />
        <NumberField
          label="Seed"
          value={tests.seed}
          onchange={(n) => (tests.seed = n)}
          min={0}
          max={MAX_SEED}
        />
      </div>
    </details>
  </Settings>
</Workbench>

<style>
  .matrix {
    position: relative;
    min-height: 0;
    padding: 0.25rem;
    overflow-y: auto;
  }
  code {
    font-size: 1.1rem;
    font-weight: 700;
  }
</style>
