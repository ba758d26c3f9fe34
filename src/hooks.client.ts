import '@oddbird/popover-polyfill';
import { heldLecture, lectureFiles } from '$lib/features/site/offline-copy';
import { isEmbedded } from '$lib/kit/embed/embed';
import { poolSize, startWorkersWith } from '$lib/kit/query/pool';
import { autosave } from '$lib/kit/saving/autosave.svelte';
import { storage } from '$lib/kit/saving/storage.svelte';
import { migrations } from '$lib/migrations';
import { upgradeBrowserStorage } from '$lib/migrations/browser-storage';
import TaskWorker from './worker?worker';

export async function init() {
  startWorkersWith(() => new TaskWorker(), poolSize(navigator.hardwareConcurrency));
  autosave.migrations = migrations;
  lectureFiles.load = () => import('$lib/features/lecture/lecture-file');
  if (!location.hash && heldLecture()) history.replaceState(history.state, '', '#/lecture');
  if (isEmbedded()) return;
  await storage.open();
  await upgradeBrowserStorage();
}
