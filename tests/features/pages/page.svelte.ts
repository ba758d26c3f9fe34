/** Opens the site's real pages in jsdom, for checks that need neither a layout nor a real keyboard. */
/* eslint-disable svelte/prefer-svelte-reactivity -- nothing is drawn from these collections */
import { flushSync, mount, unmount } from 'svelte';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { afterNavigate, goto } from '$app/navigation';
import { page } from '$app/state';
import { Query } from '$lib/kit/query/query.svelte';
import { autosave } from '$lib/kit/saving/autosave.svelte';
import { restoreWhole } from '$lib/kit/saving/saved';
import { migrations } from '$lib/migrations';

autosave.migrations = migrations;

const ROUTES = import.meta.glob('./**/+page.*', { base: '/src/routes' });
const nothing = () => {};

class IdleObserver {
  observe = nothing;
  unobserve = nothing;
  disconnect = nothing;
}

/** A page's state outlives the page, so each is put back as it was found. */
const found = new Map();
/** A function for each query that something on the page follows, which gives its status. */
const statuses = new Set();
const { connect } = Query.prototype;
let shown;

async function leave() {
  if (shown) await unmount(shown);
  shown = undefined;
}

beforeEach(() => {
  vi.spyOn(Query.prototype, 'connect').mockImplementation(function () {
    const status = () => this.status;
    $effect(() => (statuses.add(status), () => statuses.delete(status)));
    return connect.call(this);
  });
  vi.mocked(goto).mockImplementation(visit);
  // Cytoscape measures its container, and jsdom has no default for these.
  document.head.innerHTML = '<style>.canvas { padding: 0px; border: 0px solid }</style>';
  for (const name of ['ResizeObserver', 'IntersectionObserver']) vi.stubGlobal(name, IdleObserver);
  // The canvas's bold font never arrives, so Cytoscape draws nothing. The vertices' buttons are there all the same.
  document.fonts = { load: (font) => (font.startsWith('700') ? new Promise(nothing) : Promise.resolve([])) };
  HTMLCanvasElement.prototype.getContext = () => new Proxy({}, { get: () => nothing, set: () => true });
  for (const name of ['scrollIntoView', 'scrollTo', 'scrollBy']) Element.prototype[name] = nothing;
  Element.prototype.getAnimations = () => [];
  Element.prototype.animate = () => ({
    cancel: nothing,
    set onfinish(finish) {
      queueMicrotask(finish);
    },
  });
  HTMLDialogElement.prototype.close = nothing;
});

/** Leaves the page, and puts every page's state back as it was before the test. */
export async function startAfresh() {
  await leave();
  for (const [work, json] of found) restoreWhole(work, JSON.parse(json));
  found.clear();
}

afterEach(async () => {
  await startAfresh();
  vi.restoreAllMocks();
  vi.mocked(goto).mockReset();
  localStorage.clear();
  sessionStorage.clear();
  vi.unstubAllGlobals();
});

const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

/** Waits until the page has no question left for a worker. */
export const solved = () =>
  eventually(() => {
    flushSync();
    expect([...statuses].map((status) => status())).not.toContain('running');
  });

async function pageAt(route) {
  const [problem, stage] = route.slice(1).split('/');
  const folder = stage ? './[problem]/[stage]' : `.${route}`;
  const loader = await ROUTES[`${folder}/+page.ts`]?.();
  const data = await loader?.load({ params: { problem, stage } });
  return { Page: (await ROUTES[`${folder}/+page.svelte`]()).default, data };
}

/** Does the router's work. */
export async function visit(address) {
  const [route] = address.slice(1).split('?');
  const { Page, data } = await pageAt(route);
  await leave();
  Object.assign(page, { route: { id: route }, state: {} });
  const keep = vi.spyOn(autosave, 'keep');
  vi.mocked(afterNavigate).mockClear();
  shown = mount(Page, { target: document.body, props: { data } });
  for (const [, work] of keep.mock.calls) if (!found.has(work)) found.set(work, JSON.stringify(work.save()));
  keep.mockRestore();
  flushSync();
  history.replaceState(null, '', address);
  for (const [arrive] of vi.mocked(afterNavigate).mock.calls) arrive({});
  expect(autosave.problem).toBeUndefined();
  await solved();
}

export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();
export const nameOf = (element) =>
  element.getAttribute('aria-label') ?? textOf(element.closest('label') ?? element);

/** The first such element whose name is this string, or matches this pattern. */
export const find = (selector, name) =>
  eventually(() => {
    const element = all(selector).find((each) =>
      name.test ? name.test(nameOf(each)) : nameOf(each) === name,
    );
    if (!element) throw new Error(`Found no ${name} among: ${all(selector).map(nameOf).join(' | ')}`);
    return element;
  });

export async function click(name) {
  (await find('button, [role=button], [type=checkbox]', name)).click();
  await solved();
}

/** Opens a page in a given state, as an example's button does, and returns the route that is then on show. */
export async function open(route, state) {
  autosave.open(route, state);
  await vi.mocked(goto).mock.results.at(-1).value;
  return autosave.current.route;
}

export const clickVertex = (label) => click(new RegExp(`^Vertex ${label},`));

/** Moves a slider, types in a field, or picks a menu's option by its text. */
export async function fill(name, value) {
  const field = await find('input, textarea, select', name);
  field.value = all('option', field).find(({ text }) => text === value)?.value ?? value;
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
  await solved();
}

export async function press(key, times = 1) {
  for (let i = 0; i < times; i++) {
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
    await solved();
  }
}

export const expectHeading = (name) => find('h1, h2, h3', name);

export async function expectText(...texts) {
  for (const text of texts) await eventually(() => expect(textOf(document.body)).toContain(text));
}

/** `tex` is an exact value, such as `W = 2`. */
export async function expectValue(tex) {
  const values = () => all('[data-value]').map(({ dataset }) => dataset.value);
  await eventually(() => expect(values()).toContain(tex));
}
