<script lang="ts">
  import NotesPage from '$lib/features/lecture/notes/NotesPage.svelte';
</script>

<NotesPage />
