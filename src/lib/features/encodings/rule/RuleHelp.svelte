<!-- @component What a rule can use, for someone who knows a little Python. It stands beside the editor. -->
<script lang="ts">
  import { QUANTITIES } from '$lib/core/rules/quantities';
  import { Term } from '$lib/features/glossary';

  const GIVEN = [
    ['graph.vertices', "The vertices’ names, such as ['a', 'b', 'c']."],
    ['graph.edges', "The edges, such as [['a', 'b'], ['b', 'c']]."],
    ['graph.neighbours(v)', 'The vertices that are joined to v.'],
    ['throw x', 'Stops and shows x, since a rule cannot print.'],
    [
      'arrange(sets)',
      'Spells each set as a word, with no symbol twice in a column. Fillers such as #3 pad the words.',
    ],
    ['fewestTouching(sets)', 'The fewest symbols that touch every set.'],
  ];
  const FROM_PYTHON = [
    ['for u, v in edges:', 'for (const [u, v] of edges) { }'],
    ['xs = []; xs.append(x)', 'const xs = []; xs.push(x)'],
    ['if x in xs or a == b:', 'if (xs.includes(x) || a === b) { }'],
    ['[f(x) for x in xs]', 'xs.map((x) => f(x))'],
    ['[x for x in xs if p(x)]', 'xs.filter((x) => p(x))'],
    ["len(xs), '-'.join(xs)", "xs.length, xs.join('-')"],
  ];
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take focus) -->
<section class="card stack fill" aria-label="Help" tabindex="0">
  <p>
    A rule is JavaScript. <code>encode</code> returns words of one length, each an array of symbols. Any
    string is a symbol, so <code>u + '-' + v</code> can stand for an edge. <code>claim</code> returns the
    <Term of="value" as="W" /> that you expect. Leave it out, and the page looks for a formula.
  </p>
  <dl>
    {#each GIVEN as [code, meaning] (code)}
      <dt><code>{code}</code></dt>
      <dd>{meaning}</dd>
    {/each}
  </dl>
  <p>
    Name each function that you use in the <code>import</code> line. Only <code>claim</code> may call
    <code>fewestTouching</code>, or these, which take the graph:
    {#each QUANTITIES as { id }, i (id)}<code>{id}</code>{i < QUANTITIES.length - 1 ? ', ' : '.'}{/each}
  </p>
  <dl>
    <dt class="caption">Python</dt>
    <dd class="caption">JavaScript</dd>
    {#each FROM_PYTHON as [python, javascript] (python)}
      <dt><code>{python}</code></dt>
      <dd><code>{javascript}</code></dd>
    {/each}
  </dl>
  <p class="aside">The graphs were listed by geng, from Brendan McKay and Adolfo Piperno’s nauty.</p>
</section>

<style>
  section {
    overflow-y: auto;
    font-size: 0.92rem;
  }
  code {
    font-size: 0.9em;
  }
  p code {
    font-weight: 600;
  }
  dl {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 0.1rem 0.6rem;
    padding-top: 0.4rem;
    border-top: 1px solid var(--rule);
  }
  @media (width < 60rem) {
    section {
      flex: none;
    }
    dl {
      grid-template-columns: minmax(0, 1fr);
    }
    dd {
      margin: 0 0 0.3rem 1rem;
    }
  }
</style>
