<!-- @component A slide's Markdown, under the controls that write figures, steps, values and pictures into it. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import { InputError } from '$lib/core/input-error';
  import type { FigureOptions } from '$lib/features/slides';
  import Dialog from '$lib/kit/ui/Dialog.svelte';
  import type { LectureEditor } from './editor.svelte';
  import FigureChoice from './FigureChoice.svelte';
  import { shrunkPicture } from './picture-file';
  import { endOfText, withBlock, withFigure, type TextAndCaret } from './slide-text';
  import ValueList from './ValueList.svelte';

  const { editor }: { editor: LectureEditor } = $props();

  const slide = $derived(editor.lecture.slide);
  let area: HTMLTextAreaElement;
  let picker: HTMLInputElement;
  let isListingValues = $state(false);
  /** The text in which the user last put the caret. In any other, things are added at the end. */
  let pointedAt: string | undefined;

  const selection = () =>
    pointedAt === editor.text
      ? [area.selectionStart, area.selectionEnd]
      : [endOfText(editor.text), endOfText(editor.text)];

  async function select(start: number, end = start) {
    await tick();
    area.focus();
    area.setSelectionRange(start, end);
    pointedAt = editor.text;
  }

  /** `selected` characters before the caret are left selected, for the user to type over. */
  function rewrite({ text, caret }: TextAndCaret, selected = 0) {
    editor.rewrite(text, caret);
    void select(caret - selected, caret);
  }

  export const selectHeading = () => select('# '.length, editor.text.indexOf('\n'));

  function addStep() {
    const sample = 'This appears at the next click.';
    rewrite(withBlock(editor.text, selection()[1], `::step\n\n${sample}`), sample.length);
  }

  function addValue(written: string) {
    const [start, end] = selection();
    const before = editor.text.slice(0, start);
    const head = before + (/[\p{L}\p{N}.,:;?!>]$/u.test(before) && start === end ? ' ' : '') + written;
    isListingValues = false;
    rewrite({ text: head + editor.text.slice(end), caret: head.length });
  }

  export async function addPicture(file: File) {
    try {
      const name = editor.addPicture(await shrunkPicture(file));
      const description = file.name.replace(/\.\w+$/, '').replace(/[[\]_]/g, ' ');
      rewrite(withBlock(editor.text, selection()[1], `![${description}][${name}]`));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      editor.problem = error.message;
    }
  }

  function chooseFigure(name: string, options?: FigureOptions) {
    const { text, caret } = withFigure(editor.text, slide.section.source, name, options);
    editor.rewrite(text, caret);
  }

  function onpick() {
    if (picker.files?.[0]) void addPicture(picker.files[0]);
    picker.value = '';
  }

  function onpaste(event: ClipboardEvent) {
    const file = event.clipboardData?.files[0];
    // A word processor copies a picture of its text along with the text.
    if (!file?.type.startsWith('image/') || event.clipboardData?.types.includes('text/plain')) return;
    event.preventDefault();
    void addPicture(file);
  }

  function oninput() {
    editor.type(area.value, area.selectionEnd);
    pointedAt = editor.text;
  }

  function followCaret() {
    pointedAt = editor.text;
    editor.follow(area.selectionEnd);
  }

  /** The browser's menu would undo the typing alone, and knows nothing of the buttons. */
  function onbeforeinput(event: InputEvent) {
    if (!event.inputType.startsWith('history')) return;
    event.preventDefault();
    if (event.inputType === 'historyUndo') editor.undo();
    else editor.redo();
  }

  /** When undo replaces the text, the caret goes to the end of what changed. */
  function showText() {
    const [old, text] = [area.value, editor.text];
    if (old === text) return;
    let same = 0;
    while (same < Math.min(old.length, text.length) && old.at(-1 - same) === text.at(-1 - same)) same++;
    area.value = text;
    const caret = document.activeElement === area ? text.length - same : 0;
    area.setSelectionRange(caret, caret);
    if (caret === 0) area.scrollTop = 0;
  }
  $effect(showText);
</script>

<div class="stack pane">
  <FigureChoice catalogue={editor.lecture.figures} {slide} onchoose={chooseFigure} />
  <textarea
    class="fill"
    aria-label="The slide’s text"
    placeholder="# A heading"
    autocapitalize="off"
    bind:this={area}
    {oninput}
    {onbeforeinput}
    {onpaste}
    onclick={followCaret}
    onkeyup={({ key }) => /^(Arrow|Page|Home|End)/.test(key) && followCaret()}></textarea>
  {#if editor.problem}<p class="fault" role="alert">{editor.problem}</p>{/if}
  <div class="row buttons">
    <button aria-label="Add a step" onclick={addStep}><Plus /> Step</button>
    <button aria-label="Add a value" onclick={() => (isListingValues = true)}><Plus /> Value</button>
    <button aria-label="Add a picture" onclick={() => picker.click()}><Plus /> Picture</button>
    <input type="file" accept="image/*" hidden bind:this={picker} onchange={onpick} />
  </div>
</div>

<Dialog title="Add a computed value" bind:open={isListingValues} --dialog-width="54rem">
  <ValueList values={slide.values} onchoose={addValue} />
</Dialog>

<style>
  .pane {
    gap: 0.4rem;
    min-height: 0;
  }
  textarea {
    padding-block: 0.5rem;
    font-size: 0.9rem;
    font-variant-ligatures: none;
    line-height: 1.4;
    outline-offset: -2px;
    outline-width: 2px;
    resize: none;
  }
  .buttons button {
    flex: 1;
  }
  @media (width < 60rem) {
    /* A phone zooms in on smaller type. */
    textarea.fill {
      flex: none;
      height: 16rem;
      font-size: 1rem;
    }
  }
</style>
