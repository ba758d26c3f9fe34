/** Brings what earlier releases left in the browser up to today's format, before any page reads it. */
import * as v from 'valibot';
import { FORMAT_VERSION } from '$lib/core/saved/file';
import { readSharedDraft, readTabDraft, writeSharedDraft, writeTabDraft } from '$lib/kit/saving/drafts';
import { SHELF_PREFIX } from '$lib/kit/saving/shelf.svelte';
import { storage } from '$lib/kit/saving/storage.svelte';
import { migrations } from './index';
import { draftFromVersion1 } from './version1/draft';

const JsonText = v.pipe(v.string(), v.parseJson());

/** The names under which format 1 kept drafts, each with a route that shows the draft. */
const DRAFT_ROUTES: Readonly<Record<string, string>> = {
  home: '/',
  reduction: '/graph',
  article: '/read',
  ...Object.fromEntries(
    ['hitting-set', 'vertex-cover', 'two-letters', 'sat'].map((name) => [name, `/${name}/edit`]),
  ),
  ...Object.fromEntries(
    'encodings greedy play wordle languages counterexamples exercises lecture index'
      .split(' ')
      .map((name) => [name, `/${name}`]),
  ),
};

/** The browser may refuse to give its local or session storage, and then there is nothing to upgrade. */
function textsIn(area: 'localStorage' | 'sessionStorage'): Record<string, string> {
  try {
    return { ...window[area] };
  } catch {
    return {};
  }
}

/** The old drafts stay where they are, since an older copy of the site on the same host may still use them. */
function upgradeDrafts(): void {
  const ofTab = textsIn('sessionStorage');
  const TabDraft = v.pipe(JsonText, v.looseObject({ state: v.unknown() }));
  for (const [name, route] of Object.entries(DRAFT_ROUTES)) {
    const key = `evil-hangman-lab/draft/${name}`;
    const upgraded = (state: unknown) => draftFromVersion1(route, state);

    const shared =
      storage.get(key) !== undefined && !readSharedDraft(name) && v.safeParse(JsonText, storage.get(key));
    if (shared && shared.success) writeSharedDraft(name, JSON.stringify(upgraded(shared.output)));

    const own = key in ofTab && !readTabDraft(name) && v.safeParse(TabDraft, ofTab[key]);
    if (own && own.success) writeTabDraft(name, { ...own.output, state: upgraded(own.output.state) });
  }
}

const EntryOfVersion1 = v.looseObject({ id: v.string(), json: JsonText });

function upgradeShelf(): void {
  for (const record of storage.startingWith(SHELF_PREFIX)) {
    // Format 1 wrote no version into an entry.
    if (v.is(v.object({ version: v.number() }), record)) continue;
    const { success, output } = v.safeParse(EntryOfVersion1, record);
    if (!success) continue;
    const { json: oldContent, ...oldEntry } = output;
    const upgraded = migrations.entry({ ...oldEntry, content: oldContent }, 1) as { content: unknown }[];
    upgraded.forEach(({ content, ...entry }, i) => {
      const id = i === 0 ? output.id : `${output.id}-${i}`;
      storage.set(SHELF_PREFIX + id, {
        ...entry,
        id,
        json: JSON.stringify(content),
        version: FORMAT_VERSION,
      });
    });
  }
}

export async function upgradeBrowserStorage(): Promise<void> {
  upgradeDrafts();
  upgradeShelf();

  const waiting = Object.entries(textsIn('localStorage')).filter(
    ([key, text]) => key.startsWith('evil-hangman-lab/1/') && storage.get(`carried/${key}`) !== text,
  );
  if (waiting.length === 0) return;
  // This loads the code of most pages, so only those who need it fetch it.
  const { carryOver } = await import('./local-storage');
  for (const [key, text] of waiting) {
    carryOver(key.slice('evil-hangman-lab/1/'.length), text);
    // Local storage is left as it is, so a note marks each text as done. If the work could not be stored, no note
    // is made, and the next visit tries again.
    if (await storage.isWritten()) storage.set(`carried/${key}`, text);
  }
}
