<!-- @component The home page: a game that cheats, the idea of the proof, the mirror, and three places to go next. -->
<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { isLink } from '$lib/core/saved/link';
  import { Term } from '$lib/features/glossary';
  import EnglishGame from './EnglishGame.svelte';
  import WaysIn from './WaysIn.svelte';

  let idea: HTMLElement;
  let mirror: HTMLElement;

  const nextPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  /** The mirror needs far more code than the first screen. It is fetched unasked, since the network may not last. */
  async function loadMirror() {
    await nextPaint();
    const loaded = await import('./HomeMirror.svelte');
    await nextPaint();
    return loaded.default;
  }

  // A link or a file for this page holds a game on the mirror, so opening one scrolls to the mirror.
  afterNavigate(({ type }) => {
    if (type === 'goto' || isLink(location.hash.split('?')[1] ?? '')) mirror.scrollIntoView();
  });

  function readOn() {
    idea.focus({ preventScroll: true });
    idea.scrollIntoView();
  }
</script>

<div class="home">
  <section class="opening">
    <div class="pitch">
      <h1>Cheating at Hangman is hard</h1>
      <p>This game cheats. Every answer that it gives you is true, and you will still lose. Try it.</p>
      <p>
        Cheating like this is easy. Cheating <em>perfectly</em> is as hard as some of the most famous problems in
        computer science, and this site shows you why.
      </p>
    </div>
    <EnglishGame />
    <div class="row onward">
      <a class="button primary" href="#/read">Read the proof</a>
      <button onclick={readOn}>See the idea ↓</button>
    </div>
  </section>

  <section class="idea" tabindex="-1" aria-labelledby="idea" bind:this={idea}>
    <h2 id="idea">The idea in three sentences</h2>
    <ol>
      <li>
        A cheat never picks a word: it keeps every word that fits its answers, and can say “no” to a letter as
        long as one of those words lacks it.
      </li>
      <li>
        If we spell one word for each vertex of a graph, from its own letter and its neighbours’ letters, then
        each “no” rules out a vertex and all its neighbours.
      </li>
      <li>
        So to know how long it can hold out, a perfect cheat must know how few vertices can
        <Term of="dominate" /> the whole graph, and that problem is <Term of="NP-hard" />.
      </li>
    </ol>
  </section>

  <section bind:this={mirror}>
    <h2>One game, seen twice</h2>
    <p class="lead">
      Here is a graph beside its words. Each miss rules out the same vertices and words, so we call this the
      mirror. The cheat is called the <Term of="setter" />, and this one plays perfectly.
    </p>
    <div class="mirror">
      {#await loadMirror() then HomeMirror}
        <HomeMirror --table-height="28rem" />
      {:catch}
        <p class="fault" role="alert">The mirror did not load. Check the connection and reload.</p>
      {/await}
    </div>
  </section>

  <section>
    <h2>Three ways in</h2>
    <WaysIn />
  </section>

  <p class="aside credit">
    The proof is by Jérémy Barbay and Bernardo Subercaseaux:
    <a href="https://doi.org/10.4230/LIPIcs.FUN.2021.23">The Computational Complexity of Evil Hangman</a>
    (FUN 2021).
  </p>
</div>

<style>
  .home {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 4rem;
    width: min(68rem, 100%);
    margin-inline: auto;
    padding-bottom: 2rem;
  }
  section {
    outline: none;
    scroll-margin-top: 1.5rem;
  }
  .opening {
    display: grid;
    grid-template: auto 1fr / 1fr 34rem;
    gap: 1.6rem 4rem;
    padding-top: 4.5rem;
  }
  .opening > :global(.game) {
    grid-area: 1 / 2 / span 2;
  }
  .onward {
    align-self: start;
  }
  .onward > * {
    padding: 0.65rem 1rem;
  }
  h1 {
    font-size: clamp(2rem, 6vw, 3.5rem);
    line-height: 1.05;
  }
  .pitch p {
    margin-top: 1.1rem;
    font-size: 1.25rem;
    line-height: 1.45;
  }
  .pitch p + p {
    color: var(--muted);
  }
  h2 {
    margin-bottom: 1rem;
    font-size: clamp(1.5rem, 4vw, 1.9rem);
  }
  ol,
  .lead {
    font-size: 1.15rem;
    line-height: 1.5;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: 1rem 2.5rem;
    padding: 0;
    list-style: none;
  }
  li {
    padding-top: 0.5rem;
    border-top: 1px solid var(--rule);
    counter-increment: sentence;
  }
  li::before {
    content: counter(sentence);
    display: block;
    color: var(--muted);
    font: 600 1.5rem var(--display);
  }
  .lead {
    max-width: 46rem;
  }
  .mirror {
    display: flex;
    height: 30rem;
    margin-top: 1.2rem;
  }
  .fault {
    margin: auto;
  }
  .credit {
    padding-top: 1rem;
    border-top: 1px solid var(--rule);
  }
  @media (width < 60rem) {
    .home {
      gap: 2.8rem;
      max-width: 40rem;
    }
    .opening {
      display: flex;
      flex-direction: column;
      gap: 1rem;
      padding-top: 0.8rem;
    }
    .pitch p {
      margin-top: 0.6rem;
      font-size: 1.05rem;
    }
    .onward > * {
      padding-inline: 0.6rem;
    }
    .mirror {
      height: auto;
      min-height: 50rem;
    }
  }
</style>
