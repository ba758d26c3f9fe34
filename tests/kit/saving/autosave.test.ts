import { expect, test } from 'vitest';
import { goto } from '$app/navigation';
import { page } from '$app/state';
import { formatSavedWork, parseSavedWork } from '$lib/core/saved/file';
import { formatLink, parseLink } from '$lib/core/saved/link';
import { MAX_LINK_BYTES } from '$lib/core/limits';
import { autosave } from '$lib/kit/saving/autosave.svelte';
import { readSharedDraft, writeSharedDraft } from '$lib/kit/saving/drafts';
import { shelf } from '$lib/kit/saving/shelf.svelte';
import { settle, visit } from './site.svelte';

const query = () => location.hash.split('?')[1];

/** Visits a page, types on it and leaves. */
function typeOn(name, text) {
  const { note, leave } = visit(name);
  note.text = text;
  settle();
  leave();
}

test('the address, the link and the file all follow the work', () => {
  visit('follows').note.text = 'new';
  settle();
  expect(parseLink(query())).toEqual({ text: 'new' });
  expect(autosave.link()).toBe(location.href);
  expect(parseSavedWork(autosave.file())).toMatchObject({ route: '/note', state: { text: 'new' } });
});

test('work too large for a link leaves the address bare, and still fits a file', () => {
  const text = 'x'.repeat(MAX_LINK_BYTES);
  visit('large').note.text = text;
  settle();
  expect([location.hash, autosave.link()]).toEqual(['#/note', undefined]);
  expect(parseSavedWork(autosave.file()).state).toEqual({ text });
});

test('a link replaces the work, which can be brought back', () => {
  typeOn('replaced', 'mine');
  const { note } = visit('replaced', formatLink({ text: 'theirs' }));
  expect(note.text).toBe('theirs');
  expect(readSharedDraft('replaced').state).toEqual({ text: 'mine' });
  shelf.notice.action.run();
  expect(note.text).toBe('mine');
});

test('work that was sent to one page is never given to another', () => {
  autosave.open('/elsewhere', { text: 'astray' });
  expect(visit('not addressed').note.text).toBe('');
});

test('opening and leaving a page writes nothing for other tabs', () => {
  visit('looked at').leave();
  expect(readSharedDraft('looked at')).toBeUndefined();
});

test.each([
  [formatLink({ text: 'theirs' }).slice(0, -3), 'part of it is missing'],
  [formatLink({ text: 7 }), 'text is not valid'],
  ['v=99&s=', 'newer release'],
])('the link %s says why it is refused, and leaves the work', (link, reason) => {
  typeOn(reason, 'mine');
  const { note, problem } = visit(reason, link);
  expect(note.text).toBe('mine');
  expect(problem).toContain(reason);
});

test.each(['{"cut short', '{"text":7}', 7, { json: '' }])(
  'the damaged draft %j is refused as a link is',
  (record) => {
    const name = `damaged ${JSON.stringify(record)}`;
    writeSharedDraft(name, record);
    const { note, problem } = visit(name);
    expect(note.text).toBe('');
    expect(problem).toContain('The unfinished work could not be opened. It is damaged');
  },
);

test('parameters that a mail program adds are not a link', () => {
  expect(visit('mailed', 'utm_source=mail').problem).toBeUndefined();
});

test('Back to an older address of the same work does not undo it', () => {
  typeOn('back', 'old');
  const entry = [query(), page.state];
  typeOn('back', 'new');
  expect(visit('back', ...entry).note.text).toBe('new');
});

test('a file goes to its page and opens there, once', () => {
  autosave.openFile(formatSavedWork({ route: '/note', state: { text: 'filed' } }));
  expect(goto).toHaveBeenLastCalledWith('#/note');
  const { note, leave } = visit('filed');
  leave();
  expect([note.text, visit('next').note.text]).toEqual(['filed', '']);
});

test('another kind of file is refused', () => {
  autosave.openFile('cat dog');
  expect(autosave.problem).toBe('The file could not be opened. It is not a file saved by this site.');
});
