<script lang="ts">
  import { counted } from '$lib/core/prose';
  import { wordLength } from '$lib/core/words/dictionary';
  import ProblemEditor from './ProblemEditor.svelte';
  import type { GraphProblemStages } from './stages.svelte';

  const { stages }: { stages: GraphProblemStages } = $props();

  const { problem, editor, refusal } = $derived(stages);
  const { element, set, touches } = $derived(problem.wording);
</script>

<ProblemEditor {problem} {editor} {refusal} next="#/{problem.id}/encode">
  <p>
    The next stage makes a word of each {set}. Each {element} needs another position for each {set} that it {touches},
    and here the words will have {counted(wordLength(stages.dictionary), 'letter')}.
  </p>
</ProblemEditor>
