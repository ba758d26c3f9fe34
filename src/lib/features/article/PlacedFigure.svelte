<!-- @component One of the article's figures, which is told where it stands. -->
<script lang="ts">
  import { FIGURE_VIEWS } from './figures/views';
  import { setPlace, type FigurePlace } from './place';

  const place: FigurePlace = $props();

  setPlace(() => place);
  const View = $derived(FIGURE_VIEWS[place.figure.name]);
</script>

<View article={place.article} />
