/** The whole site as one HTML file, with the user's lecture inside it. */
import { InputError } from '$lib/core/input-error';

const ELEMENT_ID = 'held-lecture';
/** scripts/build-offline.js puts this element in, empty. */
const HOLDER = new RegExp(`(<script type="application/json" id="${ELEMENT_ID}">)[^<]*`);

export const OFFLINE_FILE = 'evil-hangman-lab.html';

interface HeldLecture {
  /** Differs for each copy that is made. */
  readonly id: string;
  /** The lecture's Markdown file. */
  readonly file: string;
}

interface LectureFiles {
  lectureFile(): string;
  openLectureFile(text: string): Promise<void>;
}

/** The site sets `load` as it starts. The lecture imports the header, so the header cannot import the lecture. */
export const lectureFiles = {} as { load(): Promise<LectureFiles> };

/** The lecture that this page holds, if it is an offline copy. */
export function heldLecture(): HeldLecture | undefined {
  const json = document.getElementById(ELEMENT_ID)?.textContent;
  return json ? JSON.parse(json) : undefined;
}

/** With every `<` escaped, no text in the lecture can end its element. */
export const holdingLecture = (html: string, lecture: HeldLecture): string =>
  html.replace(HOLDER, (_, start) => start + JSON.stringify(lecture).replaceAll('<', '\\u003c'));

async function emptyCopy(): Promise<string> {
  const html = window.offlineHtml ?? (await (await fetch(`./${OFFLINE_FILE}`)).text());
  if (!HOLDER.test(html)) throw new InputError(`This site lacks its file ${OFFLINE_FILE}.`);
  return html;
}

export async function offlineCopy(): Promise<string> {
  const [html, { lectureFile }] = await Promise.all([emptyCopy(), lectureFiles.load()]);
  return holdingLecture(html, { id: Date.now().toString(36), file: lectureFile() });
}
