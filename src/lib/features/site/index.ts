export { default as OfflineCopy } from './OfflineCopy.svelte';
export { lectureBookmark } from './lecture-bookmark.svelte';
export { STAGES } from './pages';
export { heldLecture } from './offline-copy';
export { openSavedFile } from './saved-file';
