<!-- @component A student's transcript, the first turn at which it departs from greedy, and what would explain that. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { describeSuspect, NO_SUSPECT } from '$lib/core/assignment/diagnose';
  import { describeAgreement, headlineOf, worstGame } from '$lib/core/assignment/diagnosed-games';
  import { faultLabel } from '$lib/core/assignment/setters';
  import { diagnosisDocument } from '$lib/core/assignment/diagnosis-document';
  import { HANDOUT_TIES } from '$lib/core/assignment/handout';
  import type { Transcript } from '$lib/core/assignment/transcript/read';
  import { counted } from '$lib/core/prose';
  import type { TranscriptCheck } from './assignment.svelte';
  import { offer } from '$lib/kit/export/exports.svelte';
  import { WordChips } from '$lib/features/hangman';
  import Dialog from '$lib/kit/ui/Dialog.svelte';
  import FilePicker from '$lib/kit/ui/FilePicker.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import Working from '$lib/kit/query/Working.svelte';
  import { WordPicker } from '$lib/features/words';
  import CorrectionForm from './CorrectionForm.svelte';
  import DepartureBars from './DepartureBars.svelte';
  import HandoutTiesSelect from './HandoutTiesSelect.svelte';
  import Reason from './Reason.svelte';
  import TurnTable from './TurnTable.svelte';

  const { diagnosis }: { diagnosis: TranscriptCheck } = $props();

  $effect(() => void diagnosis.query.connect());

  const { transcript, query, ties } = $derived(diagnosis);
  const games = $derived(query.result ?? []);
  let chosen = $state<number>();
  const result = $derived(games.length > 0 ? (games[chosen ?? -1] ?? worstGame(games)) : undefined);
  // A new text opens on its own worst game.
  $effect(() => {
    void transcript.text;
    chosen = undefined;
  });
  let correcting = $state.raw<{ transcript: Transcript; turn: number }>();

  /** Scrolls only the table of turns, so that the page stays at the text being typed. */
  function showWrongTurn(turns: HTMLElement) {
    const row = result?.departure && turns.querySelectorAll('tbody tr')[result.departure.turn];
    if (row)
      turns.scrollBy(
        0,
        row.getBoundingClientRect().top - turns.getBoundingClientRect().top - turns.clientHeight / 2,
      );
  }

  offer(
    () =>
      result && {
        name: 'Diagnosis',
        formats: [
          {
            name: 'JSON',
            extension: 'json',
            text: () => `${JSON.stringify(diagnosisDocument(games, ties))}\n`,
          },
        ],
      },
  );
</script>

<Workbench>
  {#snippet picture()}
    <div class="panes">
      <section class="stack" aria-label="The student’s game">
        <WordPicker
          choice={diagnosis.words}
          bind:lengthInView={
            () => result?.trace[0].mask.length ?? diagnosis.words.length,
            (length) => diagnosis.words.choose(diagnosis.words.list, length)
          }
          isLengthFixed={result !== undefined}
        />
        {#if transcript.isEditable}
          <textarea
            aria-label="Transcript"
            rows="10"
            spellcheck="false"
            autocapitalize="off"
            placeholder="Paste a program’s output, or type a guess and its pattern on each line, such as: e -e--"
            bind:value={() => transcript.text, (text) => diagnosis.work.edit(() => (transcript.text = text))}
          ></textarea>
        {:else}
          <p class="card">
            {transcript.name ?? 'The transcript'} has {counted(transcript.text.length, 'character')}, too many
            to edit here.
          </p>
        {/if}
        <div class="row">
          <FilePicker label="Open a transcript" onfile={(file) => transcript.take(file)} />
          <button onclick={() => transcript.take('')}>Clear</button>
        </div>
        {#if transcript.problem}<p class="fault" role="alert">{transcript.problem}</p>{/if}
      </section>

      <div class="stack game">
        <HandoutTiesSelect bind:value={diagnosis.ties} rules={HANDOUT_TIES} />
        <Working {query} verb="Reading" what="the transcript" />
        {#if result}
          <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take focus) -->
          <section class="card turns" tabindex="0" aria-label="Turns" {@attach showWrongTurn}>
            <TurnTable
              trace={result.trace}
              guesses={result.turns.map(({ guess }) => guess)}
              seen={result.turns}
              wrongTurn={result.departure?.turn}
            >
              {#snippet source(turn)}
                {const { place, isCorrected } = $derived(result.turns[turn])}
                <button
                  class="correct"
                  title="Correct this turn"
                  aria-label="Correct turn {turn + 1}, {isCorrected
                    ? 'which was corrected'
                    : `read from ${place.toLowerCase()}`}"
                  onclick={() => (correcting = { transcript: result, turn })}
                >
                  <Pencil /> <span>{isCorrected ? 'Corrected' : place}</span>
                </button>
              {/snippet}
            </TurnTable>
          </section>
          {#each result.notes as note (note)}<p class="aside">{note}</p>{/each}
          {#if result.departure}
            <h2 class="choice">The possible answers in turn {result.departure.turn + 1}</h2>
            <WordChips game={result.trace[result.departure.turn]} most={6} />
            <DepartureBars trace={result.trace} seen={result.turns} turn={result.departure.turn} />
          {:else}<WordChips game={result.trace[result.turns.length]} />{/if}
        {/if}
      </div>
    </div>
  {/snippet}

  {#snippet narration()}
    {#if result && games.length > 1}
      <p>
        The transcript has {games.length} games, and a wrong turn was found in
        {games.filter(({ departure }) => departure).length || 'none'} of them.
      </p>
      <select aria-label="Game" bind:value={() => games.indexOf(result), (index) => (chosen = index)}>
        {#each games as game, index (index)}
          <option value={index}>Game {index + 1}: {headlineOf(game).toLowerCase()}</option>
        {/each}
      </select>
    {/if}
    {#if result?.departure}
      {const { cause, reason, suspects } = $derived(result.departure)}
      <h2>{headlineOf(result)}</h2>
      <p><Reason text={reason} /></p>
      {#each suspects as suspect (suspect.fault)}
        <p class="card">
          <b>{faultLabel(suspect.fault)}.</b>
          {describeSuspect(suspect, result.turns.length)}
        </p>
      {:else}
        {#if cause !== 'message'}<p>{NO_SUSPECT}</p>{/if}
      {/each}
    {:else if result}
      <h2>{headlineOf(result)}</h2>
      {#each describeAgreement(result, ties) as sentence (sentence)}<p>
          {sentence}
        </p>{/each}
    {:else if query.status !== 'running'}
      <h2>Where does a program go wrong?</h2>
      <p>
        Choose the words that it played on, and paste its output, in any language. A pattern may be written <code>
          -e--
        </code>,
        <code>- e - -</code>
        or <code>_E__</code>.
      </p>
    {/if}
  {/snippet}
</Workbench>

<Dialog
  title="Correct turn {(correcting?.turn ?? 0) + 1}"
  bind:open={() => correcting !== undefined, () => (correcting = undefined)}
  --dialog-width="32rem"
>
  {#if correcting}<CorrectionForm {diagnosis} {...correcting} ondone={() => (correcting = undefined)} />{/if}
</Dialog>

<style>
  .panes {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 19rem minmax(0, 1fr);
    gap: var(--gap);
    min-height: 0;
    padding-top: 0.25rem;
  }
  textarea {
    flex: 1 1 auto;
    font-size: 0.95rem;
    resize: none;
  }
  .game {
    position: relative;
    overflow-y: auto;
    padding-inline: 0.3rem;
  }
  .turns {
    position: relative;
    min-height: 7rem;
    overflow-y: auto;
    font-size: 1.35rem;
  }
  .correct {
    min-height: 1.7rem;
    padding-block: 0;
    font-size: 0.85rem;
    white-space: nowrap;
  }
  select {
    max-width: 100%;
    margin-block: 0.4rem 0.8rem;
  }
  .choice {
    font-size: 1.1rem;
  }
  p.card {
    padding: 0.4rem 0.65rem;
  }
  code {
    white-space: nowrap;
  }
  @media (width < 60rem) {
    .panes {
      grid-template: none / minmax(0, 1fr);
    }
    .turns {
      padding-inline: 0.3rem;
      font-size: 1rem;
    }
    .correct span {
      display: none;
    }
  }
</style>
