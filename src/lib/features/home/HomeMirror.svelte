<!-- @component The mirror on the Petersen graph, which is all that the home page saves. -->
<script lang="ts">
  import { DominatingSetStages, GraphMirror } from '$lib/features/dominating-set';
  import MatchControls from '$lib/kit/match/MatchControls.svelte';
  import { autosave } from '$lib/kit/saving/autosave.svelte';
  import Legend from '$lib/kit/scene/Legend.svelte';
  import SmallScene from '$lib/kit/scene/SmallScene.svelte';
  import Deferred from '$lib/kit/ui/Deferred.svelte';

  const stages = new DominatingSetStages();
  // The home page keeps its plain address until there is a game to save.
  autosave.keep('home', stages.saved, { quietWhile: () => stages.match.last === 0, isLate: true });
</script>

<Deferred height="30rem">
  <GraphMirror {stages}>
    {#snippet draw(scene)}
      <Deferred height="20rem">
        <SmallScene {scene} onvertex={(v) => stages.match.guess(v)}><Legend /></SmallScene>
      </Deferred>
    {/snippet}
    {#snippet brief()}<div class="row"><MatchControls match={stages.match} /></div>{/snippet}
  </GraphMirror>
</Deferred>
