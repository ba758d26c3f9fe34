import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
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

test('a file adds only what is new, and a damaged one adds nothing', async () => {
  const [{ shelf: from }, { shelf: to }] = [await tab(), await tab()];
  ['a', 'b'].forEach((text) => from.add(entry(text)));
  to.add(entry('a'));
  const add = (text) => to.addFile(text, migrations);
  expect(() => add(from.file().slice(0, -9))).toThrow('cut short');
  expect(() => add(from.file().replace('/note', '//elsewhere'))).toThrow('route is not valid');
  expect(() => add(from.file().replace('"version":2', '"version":99'))).toThrow('newer release');
  expect([add(from.file()), add(from.file())]).toEqual([1, 0]);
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
