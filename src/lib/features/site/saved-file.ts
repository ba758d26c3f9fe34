import { InputError } from '$lib/core/input-error';
import { TextSource } from '$lib/kit/import/text-source.svelte';
import { lectureFiles } from './offline-copy';

/** Opens saved work, or a lecture in Markdown, on its own page. Returns why not, if it cannot. */
export async function openSavedFile(file: File): Promise<string | undefined> {
  const source = new TextSource();
  if (!(await source.take(file)) || source.problem) return source.problem;
  if (!/\.(md|markdown)(\.txt)?$/i.test(file.name))
    return `${file.name} was not saved by this site, and is not a lecture’s .md file. Graphs and word lists come in by Import.`;
  try {
    await (await lectureFiles.load()).openLectureFile(source.text);
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `${file.name} could not be opened. ${error.message}`;
  }
}
