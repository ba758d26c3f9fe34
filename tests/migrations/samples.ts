import { readdirSync, readFileSync } from 'node:fs';

const read = (path) => JSON.parse(readFileSync(`tests/fixtures/saved/${path}`, 'utf8'));

/** For each saved page: its `link`, its `file`, and some text that it `shows`. */
export const PAGES = readdirSync('tests/fixtures/saved', { recursive: true })
  .filter((path) => /^v1-|pages\/.*\.json$/.test(path))
  .map((name) => ({ name, ...read(name) }));

export const SHELF_FILE = read('443f837/shelf.json');
export const STORAGE = read('443f837/storage.json');
