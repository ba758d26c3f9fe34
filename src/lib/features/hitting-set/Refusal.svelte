<!-- @component Replaces the later stages while the instance cannot be turned into words. -->
<script lang="ts">
  const { stages }: { stages: { refusal?: string } } = $props();
</script>

<div class="card stack interruption">
  <h2>This cannot be turned into words</h2>
  <p class="fault">{stages.refusal}</p>
  <p>Go back to the first stage to change it.</p>
</div>
