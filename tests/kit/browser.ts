/** Test files share one jsdom window, since making one is slow. This gives each file a clean start in it. */
import 'fake-indexeddb/auto';
import { afterAll, vi } from 'vitest';

// The site keeps state in its modules, such as the shelf and each page's work, so each file loads them anew.
vi.resetModules();

globalThis.indexedDB = new IDBFactory();

// jsdom has no media queries, and Svelte asks for some as soon as a view is imported.
window.matchMedia = () => Object.assign(new EventTarget(), { matches: false });

afterAll(() => {
  localStorage.clear();
  sessionStorage.clear();
  history.replaceState(null, '', '/');
  document.body.replaceChildren();
});
