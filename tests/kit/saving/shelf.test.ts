import 'fake-indexeddb/auto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Shelf } from '$lib/kit/saving/shelf.svelte';
import { BrowserStorage } from '$lib/kit/saving/storage.svelte';
import { wholePage } from '$lib/kit/saving/whole-page';
import { migrations } from '$lib/migrations';

const entry = (text) => wholePage('Page', '/note', { text });
const names = (shelf) => shelf.entries.map(({ name }) => name).sort();

async function tab(database) {
  const storage = new BrowserStorage();
  if (database) await storage.open(database);
  return { storage, shelf: new Shelf(storage) };
}

test('two tabs each add their own, and a later one finds both', async () => {
  const tabs = [await tab('two'), await tab('two')];
  tabs.forEach(({ shelf }, i) => shelf.add(entry(i)));
  for (const { storage } of tabs) expect(await storage.isWritten()).toBe(true);
  expect((await tab('two')).shelf.entries).toHaveLength(2);
});

test('what did not fit is written once there is room', async () => {
  const { storage, shelf } = await tab('full');
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  shelf.add(entry('large'));
  expect([await storage.isWritten(), storage.problem]).toEqual([false, 'full']);
  shelf.add(entry('small'));
  expect([await storage.isWritten(), storage.problem]).toEqual([true, undefined]);
  expect(names((await tab('full')).shelf)).toEqual(['Page', 'Page 2']);
});

test('a file adds only what is new, and one damaged entry does not stop the others', async () => {
  const [{ shelf: from }, { shelf: to }] = [await tab(), await tab()];
  ['a', 'b'].forEach((text) => from.add(entry(text)));
  to.add(entry('a'));
  const add = (text) => to.addFile(text, migrations);
  expect(() => add(from.file().slice(0, -9))).toThrow('cut short');
  expect(() => add(from.file().replace('"version":2', '"version":99'))).toThrow('newer release');
  const file = JSON.parse(from.file());
  file.entries.unshift({ ...file.entries[0], name: 'Bad', route: '//elsewhere' }, 7);
  expect(add(JSON.stringify(file))).toBe(
    'Added 1 new piece to My work. Left out “Bad” and entry 2, which are damaged.',
  );
  expect(add(from.file())).toBe('Added 0 new pieces to My work.');
});

test('earlier states travel in a file, also to a shelf that has the entry', async () => {
  const [{ shelf: from }, { shelf: to }] = [await tab(), await tab()];
  from.revise(from.add(entry('first')), entry('second'));
  to.add(entry('second'));
  to.addFile(from.file(), migrations);
  expect(to.entries).toMatchObject([{ earlier: [{ json: '{"text":"first"}' }] }]);
});

test('the browser is asked once to keep the storage, and only when there is work', async () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { storage: { persist, persisted: async () => false } });
  onTestFinished(vi.unstubAllGlobals);
  const { storage, shelf } = await tab('kept');
  shelf.add(entry('a page that was only played on'));
  expect(persist).not.toHaveBeenCalled();
  for (const text of 'ab') shelf.add({ ...entry(text), kind: 'note' });
  await vi.waitUntil(() => storage.isPersistent);
  expect(persist).toHaveBeenCalledOnce();
});

test('damaged records are left out, and the other entries still show and export', async () => {
  const { storage, shelf } = await tab();
  const good = storage.get(`shelf/${shelf.add(entry('a')).id}`);
  [7, null, { ...good, json: '{"cut' }, { ...good, preview: 3 }, { ...good, version: 99 }].forEach(
    (record, i) => storage.set(`shelf/${i}`, record),
  );
  expect(names(shelf)).toEqual(['Page']);
  expect(JSON.parse(shelf.file()).entries).toHaveLength(1);
});
