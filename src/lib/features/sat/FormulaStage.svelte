<script lang="ts">
  import { counted } from '$lib/core/prose';
  import { FORMULA_EXAMPLES } from '$lib/core/reductions/sat/examples';
  import { formatDimacs } from '$lib/core/reductions/sat/formats/dimacs';
  import { formatTyped } from '$lib/core/reductions/sat/formats/typed';
  import { Term } from '$lib/features/glossary';
  import { TypedStage } from '$lib/features/hitting-set';
  import { offer } from '$lib/kit/export/exports.svelte';
  import FormulaPicture from './FormulaPicture.svelte';
  import type { SatStages } from './stages.svelte';

  const { stages }: { stages: SatStages } = $props();

  const formula = $derived(stages.instance);

  offer(() =>
    stages.isReady
      ? {
          name: 'Formula file',
          formats: [
            { name: 'DIMACS', extension: 'cnf', text: () => formatDimacs(formula) },
            { name: 'Text', extension: 'txt', text: () => formatTyped(formula) },
          ],
        }
      : undefined,
  );
</script>

<TypedStage
  {stages}
  typed={stages.typed}
  label="One clause on each line, such as “x or not y” or “x | !y”. You can also paste DIMACS CNF."
  examples={FORMULA_EXAMPLES}
  next="#/sat/encode"
>
  {#snippet ownPicture()}
    <FormulaPicture {formula}>
      A <b>literal</b> is a variable or its negation. The sign ¬ means “not”.
    </FormulaPicture>
  {/snippet}
  {#snippet narration()}
    <h2>{counted(formula.variables.length, 'variable')} and {counted(formula.clauses.length, 'clause')}</h2>
    <p>
      A <b>model</b> makes each variable true or false, so that every clause is true. Deciding whether there
      is one is <Term of="NP-hard" />. The next stage hides that question in a dictionary.
    </p>
  {/snippet}
</TypedStage>
