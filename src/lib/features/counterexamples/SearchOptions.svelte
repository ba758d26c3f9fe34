<!-- @component The search's rarer settings, folded behind a line that names those in force. -->
<script lang="ts">
  import { describeSource } from '$lib/core/counterexamples/sources';
  import { MAX_CLASS_SIZE } from '$lib/core/limits';
  import { TieRuleSelect } from '$lib/features/hangman';
  import { WordPicker } from '$lib/features/words';
  import Choice from '$lib/kit/ui/Choice.svelte';
  import NumberField from '$lib/kit/ui/NumberField.svelte';
  import { MAX_MADE_UP_LENGTH, type Counterexample } from './counterexample.svelte';
  import SizeField from './SizeField.svelte';

  const { counterexample }: { counterexample: Counterexample } = $props();

  const { settings, size, count, ties, usesRule } = $derived(counterexample);
  const inForce = $derived(
    [
      settings.source && `from ${describeSource(settings.source)}`,
      size && `choose ${size}`,
      count > 1 && `${count} dictionaries`,
      !usesRule && ties !== 'any' && `ties: ${ties}`,
    ].filter(Boolean),
  );
</script>

<details bind:open={counterexample.showsOptions}>
  <summary>Options{inForce.length > 0 ? ':' : ''} {inForce.join(', ')}</summary>
  <div class="stack">
    <Choice
      label="Where the words come from"
      options={{ list: 'From a word list', alphabet: 'Made-up words' }}
      bind:value={counterexample.origin}
    />
    {#if counterexample.origin === 'list'}
      <WordPicker choice={counterexample.words} />
    {:else}
      <label>
        Alphabet <input
          autocapitalize="off"
          spellcheck="false"
          maxlength="100"
          bind:value={counterexample.alphabet}
        />
      </label>
      <NumberField
        label="Letters in a word"
        value={counterexample.length}
        onchange={(n) => (counterexample.length = n)}
        min={1}
        max={MAX_MADE_UP_LENGTH}
      />
    {/if}
    <SizeField {counterexample} />
    {#if !usesRule}<TieRuleSelect bind:value={counterexample.ties} orAny />{/if}
    <div class="row">
      <NumberField
        label="Dictionaries"
        value={count}
        onchange={(n) => (counterexample.count = n)}
        min={1}
        max={MAX_CLASS_SIZE}
      />
      <NumberField
        label="Seed"
        value={counterexample.seed}
        onchange={(n) => (counterexample.seed = n)}
        min={0}
        max={1e9}
      />
    </div>
  </div>
</details>

<style>
  summary {
    overflow-wrap: anywhere;
  }
  label input {
    flex: 1;
    min-width: 0;
    font-family: var(--mono);
  }
</style>
