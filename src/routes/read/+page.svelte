<script lang="ts">
  import { Article } from '$lib/features/article/article.svelte';
  import ArticleView from '$lib/features/article/ArticleView.svelte';
  import { loadFonts } from '$lib/features/article/fonts';
  import { readingPlace, returnTo, type ReadingPlace } from '$lib/features/article/reading-place';
  import { autosave } from '$lib/kit/saving/autosave.svelte';
  import { pageState } from '$lib/kit/saving/page-state.svelte';
  import type { Snapshot } from './$types';

  const article = pageState('article', () => new Article());

  /** Where the reader was before a reload, or before they followed a link and came back. */
  let left = $state.raw<ReadingPlace>();

  export const snapshot: Snapshot<ReadingPlace | undefined> = {
    capture: () => left ?? readingPlace(),
    restore: (place) => (left = place),
  };

  // A section has its full height only once the reader's graph is back and solved, and the fonts have come.
  $effect(() => {
    const place = left;
    if (!place || !autosave.current || !article.stages.solved) return;
    left = undefined;
    void loadFonts().then(() => returnTo(place));
  });
</script>

<ArticleView {article} />
