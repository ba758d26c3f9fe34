<!-- @component The lecture's slides, the text of one, and that slide as the class will see it. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Download from '@lucide/svelte/icons/download';
  import { on } from 'svelte/events';
  import { FromShelf } from '$lib/features/shelf';
  import { OfflineCopy, openSavedFile } from '$lib/features/site';
  import { shelf } from '$lib/kit/saving/shelf.svelte';
  import UndoRedo from '$lib/kit/timeline/UndoRedo.svelte';
  import { download } from '$lib/kit/ui/download';
  import FilePicker from '$lib/kit/ui/FilePicker.svelte';
  import { OUR_LECTURE } from '../lecture.svelte';
  import { lectureFile } from '../lecture-file';
  import type { LectureEditor } from './editor.svelte';
  import Preview from './Preview.svelte';
  import SlideList from './SlideList.svelte';
  import SlideText from './SlideText.svelte';

  const { editor, ondone }: { editor: LectureEditor; ondone: () => void } = $props();

  const { lecture } = $derived(editor);
  let slideText: SlideText;

  $effect(() => lecture.connect());

  function onkeydown(event: KeyboardEvent) {
    // A slide's game listens on the window, and no key may reach it.
    event.stopPropagation();
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    if ((key !== 'z' && key !== 'y') || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) editor.redo();
    else editor.undo();
  }
  $effect(() => on(document, 'keydown', onkeydown));

  async function open(file: File) {
    if (file.type.startsWith('image/')) await slideText.addPicture(file);
    else editor.problem = await openSavedFile(file);
  }

  function finish() {
    // The class need not read what the editor had to say.
    shelf.notice = undefined;
    ondone();
  }

  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');

  function ondrop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void open(file);
  }
</script>

<svelte:head><title>Edit the lecture · Evil Hangman Lab</title></svelte:head>
<svelte:window {ondrop} ondragover={(event) => hasFiles(event) && event.preventDefault()} />

<div class="row">
  <h1>Edit the lecture</h1>
  <UndoRedo history={editor} onundo={() => editor.undo()} onredo={() => editor.redo()} />
  <button disabled={lecture.source === OUR_LECTURE} onclick={() => editor.backToOurs()}>Back to ours</button>
  <div class="row files">
    <FromShelf piece={lecture.work} />
    <FilePicker label="Open .md" onfile={open} />
    <button onclick={() => download('lecture.md', lectureFile(lecture), 'text/markdown')}>
      <Download /> Save .md
    </button>
    <OfflineCopy />
    <button class="primary" onclick={finish}><Check /> Done</button>
  </div>
</div>

<div class="panes fill" aria-busy={lecture.isSolving}>
  <SlideList {editor} onadded={() => slideText.selectHeading()} />
  <SlideText {editor} bind:this={slideText} />
  <Preview {editor} />
</div>

<style>
  h1 {
    margin-right: 0.6rem;
  }
  .files {
    margin-left: auto;
  }
  .panes {
    display: grid;
    grid-template: minmax(0, 1fr) / 14.5rem minmax(0, 2fr) minmax(0, 3fr);
    gap: 0.8rem;
  }
  @media (width < 60rem) {
    h1 {
      flex: 1 0 100%;
    }
    .files {
      margin-left: 0;
    }
    .panes {
      grid-template: none / minmax(0, 1fr);
    }
  }
</style>
