import { isSavedWork } from '$lib/core/saved/file';
import { isShelf } from '$lib/core/saved/shelf';
import { decodeText, requireReadableSize } from '$lib/core/text/decode';
import { InputError } from '$lib/core/input-error';
import { autosave } from '../saving/autosave.svelte';

/** Longer text is not put in a text field, which would freeze the page. */
const MOST_CHARACTERS_EDITED = 60_000;

/** The text to import, whether it was typed, pasted, dropped or picked as a file. */
export class TextSource<Format extends string = string> {
  text = $state('');
  /** The file's name, if it came from one. */
  name = $state<string>();
  problem = $state<string>();
  /** The format to read it as, if the user has named one. */
  format = $state<Format>();

  get isEditable(): boolean {
    return this.text.length <= MOST_CHARACTERS_EDITED;
  }

  /** Returns false if the text was a file of saved work, which opens on its own page instead. */
  async take(given: File | string, isEdit = false): Promise<boolean> {
    try {
      requireReadableSize(typeof given === 'string' ? given.length : given.size);
      const text = typeof given === 'string' ? given : decodeText(await given.arrayBuffer());
      if (typeof given !== 'string' && !text.trim())
        throw new InputError(`The file ${given.name} is empty, so nothing was opened.`);
      if (isSavedWork(text) || isShelf(text)) {
        autosave.openFile(text);
        return false;
      }
      // The chosen format is kept through an edit, but is cleared for another file.
      if (!isEdit || !text.trim()) this.format = undefined;
      [this.text, this.name, this.problem] = [
        text,
        typeof given === 'string' ? undefined : given.name,
        undefined,
      ];
    } catch (error) {
      if (!(error instanceof InputError || error instanceof DOMException)) throw error;
      this.problem = error.message;
    }
    return true;
  }
}
