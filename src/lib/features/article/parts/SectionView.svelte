<!-- @component A numbered section, ending in its question. -->
<script lang="ts">
  import { SentenceText } from '$lib/features/reduction';
  import type { Article } from '../article.svelte';
  import { setPlace, type SelfCheck, type Section } from '../section';

  interface Props {
    article: Article;
    section: Section;
    number: number;
    check?: SelfCheck;
    isAlone?: boolean;
  }
  const { article, section, number, check, isAlone = false }: Props = $props();

  setPlace(() => ({ article, section, number, isAlone }));
</script>

<section class={{ isAlone }} aria-labelledby={section.id}>
  <h2 id={section.id} tabindex="-1"><span>{number}</span> {section.title}</h2>
  <section.default {article} />
  {#if check}
    <div class="check">
      <p>
        <b>Check yourself.</b>
        <SentenceText sentence={check.question} of={check.dictionary} />
        <span class="printed">(Answer {number} is at the end.)</span>
      </p>
      <details class="unprinted">
        <summary>Show the answer</summary>
        <p><SentenceText sentence={check.answer} of={check.dictionary} /></p>
      </details>
    </div>
  {/if}
</section>

<style>
  section > :global(*) {
    max-width: var(--column);
    margin: 1em auto;
  }
  section > :global(figure) {
    margin-block: 1.6em;
  }
  h2 {
    margin-block: 3.5rem 0;
    outline: none;
    font-size: 1.7rem;
    scroll-margin-top: 1rem;
    break-after: avoid;
  }
  span {
    margin-right: 0.3em;
    color: var(--muted);
  }
  .check {
    padding: 0.7rem 1rem;
    border: 1px dashed var(--stroke);
    border-radius: var(--radius);
    break-inside: avoid;
  }
  summary {
    margin-top: 0.3rem;
    font-size: 1rem;
  }
  .isAlone > :global(:not(figure)) {
    display: none;
  }
  .isAlone > :global(figure) {
    margin-block: 0;
  }
  @media print {
    section > :global(*),
    section > :global(figure) {
      margin-block: 0.65em;
    }
    h2 {
      margin-top: 1.8rem;
      font-size: 1.45rem;
    }
    .check {
      padding-block: 0.4rem;
    }
  }
</style>
