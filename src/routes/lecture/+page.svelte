<script lang="ts">
  import { LectureEditor } from '$lib/features/lecture/editor/editor.svelte';
  import EditorView from '$lib/features/lecture/editor/EditorView.svelte';
  import { lectureOfPage } from '$lib/features/lecture/lecture-file';
  import LectureView from '$lib/features/lecture/LectureView.svelte';

  const lecture = lectureOfPage();
  const editor = new LectureEditor(lecture);
  let isEditing = $state(false);

  function edit() {
    editor.begin();
    isEditing = true;
  }
</script>

{#if isEditing}
  <EditorView {editor} ondone={() => (isEditing = false)} />
{:else}
  <LectureView {lecture} onedit={edit} />
{/if}
