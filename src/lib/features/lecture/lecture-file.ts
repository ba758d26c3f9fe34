/** The user's lecture as a Markdown file. This works from any page, so the site's header loads it on demand. */
import { saveDrawing } from '$lib/core/graph/saved-drawing';
import { formatLectureFile, parseLectureFile, type LectureReading } from '$lib/core/lecture/file';
import { heldLecture } from '$lib/features/site';
import { autosave } from '$lib/kit/saving/autosave.svelte';
import { otherPageState, pageState } from '$lib/kit/saving/page-state.svelte';
import { restoreWhole } from '$lib/kit/saving/saved';
import { shelf, type ShelfEntry } from '$lib/kit/saving/shelf.svelte';
import { Lecture } from './lecture.svelte';
import { sourceOf } from './lecture-work';

const ROUTE = '/lecture';

/** What a file leaves unsaid stays as it is. */
function stateWith(lecture: Lecture, { parts, drawing, route, ticks, opening }: LectureReading): unknown {
  const state = lecture.saved.save();
  return {
    ...state,
    source: sourceOf(parts),
    slide: opening,
    step: 0,
    route: route ?? state.route,
    ticks,
    graph: drawing ? { drawing: saveDrawing(drawing) } : state.graph,
  };
}

/** A lecture that came in a link or an offline copy is otherwise shelved only when it is edited. */
export function shelve(lecture: Lecture, name?: string): ShelfEntry | undefined {
  const entry = lecture.work.asEntry({ route: ROUTE, path: '/source/lecture' }, name);
  return entry && shelf.add(entry);
}

const held = heldLecture();

/** A browser may give all files one storage. Each offline copy has a draft of its own there, so it opens on its own lecture. */
const STATE_NAME = held ? `lecture-${held.id}` : 'lecture';

function firstLecture(): Lecture {
  const lecture = new Lecture();
  if (!held) return lecture;
  lecture.clock.draftName = `${STATE_NAME}-clock`;
  restoreWhole(lecture.saved, stateWith(lecture, parseLectureFile(held.file)));
  lecture.go(lecture.chosen.at(0)?.slide ?? lecture.slide);
  shelve(lecture, 'Lecture of an offline copy');
  return lecture;
}

/** Call while the lecture's page is being made. */
export const lectureOfPage = (): Lecture => pageState(STATE_NAME, firstLecture);

export function lectureFile(lecture = otherPageState(STATE_NAME, firstLecture)): string {
  const { deck, parts, graph, plan } = lecture;
  return formatLectureFile({
    parts: { ...parts, sources: deck.map(({ section }) => section.source) },
    drawing: graph.reduction.drawing,
    route: plan.route,
    ticks: plan.ticks,
  });
}

/** Goes to the lecture, and opens the file there. Throws an InputError, and changes nothing, if it cannot be read. */
export async function openLectureFile(text: string): Promise<void> {
  const reading = parseLectureFile(text);
  const lecture = otherPageState(STATE_NAME, firstLecture);
  shelve(lecture);
  await autosave.open(ROUTE, stateWith(lecture, reading), 'file');
  if (reading.remarks.length === 0) return;
  const { text: news = 'The file is open.', ...notice } = shelf.notice ?? {};
  shelf.notice = { ...notice, text: [news, ...reading.remarks].join(' ') };
}
