<script lang="ts">
  import { describeRange, type Bounds } from '$lib/core/bounds';
  import { spell } from '$lib/core/words/dictionary';
  import { isPlayed, treeLevels, type TreeChoice } from '$lib/core/hangman/game-tree';
  import { isRule } from '$lib/core/hangman/opponent';
  import { hangmanTasks } from '$lib/features/hangman';
  import { Query } from '$lib/kit/query/query.svelte';
  import { counted } from '$lib/core/prose';
  import type { Play } from './play.svelte';
  import Tree, { type TreeNode } from '$lib/kit/plots/Tree.svelte';
  import Working from '$lib/kit/query/Working.svelte';

  const { play }: { play: Play } = $props();

  $effect(() => void play.tree.connect());

  const { game, opponent } = $derived(play.match);
  const { dictionary, treePath } = $derived(play);
  const levels = $derived(treeLevels(game, treePath, isRule(opponent) ? undefined : opponent));
  const asked = $derived(levels.flatMap(({ game, guess }) => (guess === undefined ? [] : [{ game, guess }])));
  const ruleAnswers = new Query(hangmanTasks.ruleAnswers, () =>
    isRule(opponent) ? { rule: opponent, asked } : undefined,
  ).connect();

  /** Levels alternate between guesses and answers. A rule's answers come from a worker. */
  function withRuleAnswer(choice: TreeChoice, depth: number): TreeChoice {
    if (!isRule(opponent) || !choice.mask) return choice;
    return { ...choice, isOpen: ruleAnswers.result?.[(depth - 1) / 2].words[0] === choice.move };
  }

  // The bounds that are already proved stay on screen while a newly opened node is searched.
  const proved = $derived<Record<string, Bounds | undefined>>((void game, void opponent, {}));
  const values = $derived({ ...Object.assign(proved, play.tree.soFar) });
  const valueTextOf = (id: string) => values[id] && describeRange(values[id]);

  function childrenAt(depth: number): TreeNode[] | undefined {
    if (!levels[depth]) return undefined;
    const { path, choices } = levels[depth];

    function nodeOf(choice: TreeChoice): TreeNode {
      const { move, count, mask, isMiss } = choice;
      const id = `${[...path, move]}`;
      const isOpen = treePath[depth] === move;
      const isLeaf = mask && count === 1;
      const size = isLeaf ? spell(dictionary, dictionary.words[move]) : counted(count, 'word');
      // A heuristic's answer need not be a best one, so it is marked in words.
      const isKept = opponent !== 'optimal' && choice.isOpen;
      return {
        id,
        label: mask ? spell(dictionary, mask) : dictionary.symbols[move],
        detail: mask
          ? `${size}${isMiss ? ', a miss' : ''}${isKept ? ', kept' : ''}`
          : `is in ${counted(count, 'word')}`,
        valueText: valueTextOf(id),
        tone: mask ? (isMiss ? 'miss' : 'hit') : 'guess',
        isBest: !isKept && isPlayed(levels[depth], choice, values),
        children: isOpen ? childrenAt(depth + 1) : undefined,
        ontoggle: isLeaf ? undefined : () => (play.treePath = isOpen ? path : [...path, move]),
      };
    }

    return choices.map((choice) => nodeOf(withRuleAnswer(choice, depth)));
  }
</script>

<Tree
  label="Game tree"
  counts="misses with best play"
  root={{
    id: '',
    label: spell(dictionary, game.mask),
    detail: counted(game.words.length, 'word'),
    valueText: valueTextOf(''),
    children: childrenAt(0),
  }}
/>
<Working query={play.tree} what="exact values" />
