<!-- @component A legend of the styles in which vertices are drawn. -->
<script lang="ts" module>
  /** The legend's words for a dominating set that the user picks outside a game. */
  export const DOMINATION_ROLES = { plain: 'undominated', chosen: 'in the set', dominated: 'dominated' };
</script>

<script lang="ts">
  import type { Scene, VertexRole } from '$lib/core/figure/scene';

  const MIRROR = {
    plain: 'undominated',
    chosen: 'missed: in the set',
    dominated: 'dominated',
    survivor: 'the word',
  };

  interface Props {
    roles?: Partial<Record<VertexRole | 'plain', string>>;
    /** Limits the legend to the styles that this scene uses. */
    of?: Scene;
  }
  const { roles = MIRROR, of }: Props = $props();

  const isUsed = (look: string) => of?.vertices.some(({ role = 'plain' }) => role === look) ?? true;
</script>

<div class="row">
  {#each Object.entries(roles).filter(([look]) => isUsed(look)) as [role, meaning] (role)}
    <span><i class={role}></i>{meaning}</span>
  {/each}
</div>

<style>
  .row {
    justify-content: center;
    gap: 0 0.9rem;
  }
  i {
    display: inline-block;
    width: 0.95em;
    height: 0.95em;
    margin-right: 0.3em;
    border: 2px solid var(--ink);
    border-radius: 50%;
    vertical-align: -0.12em;
  }
  .chosen {
    border-color: var(--miss);
    border-radius: 20%;
    background: var(--miss);
  }
  .dominated {
    border: 1.5px dashed var(--miss);
    background: var(--miss-soft);
  }
  .hit {
    border-radius: 35%;
    background: var(--hit-soft);
  }
  .selected {
    background: var(--ink);
  }
  .reached {
    border-width: 4px;
  }
  .faulty {
    border-color: var(--fault);
    background: var(--fault-soft);
  }
  .survivor {
    border: 3px double var(--ink);
    background: var(--hit);
  }
</style>
