import { flushSync } from 'svelte';
import { on } from 'svelte/events';
import { spotlight } from './spotlight.svelte';

/** Lets a page leave out what only paper shows, until the user prints it by a button or from the browser's menu. */
class Printing {
  /** It stays true while the page is open, because a phone may lay the pages out after it says that it has finished. */
  hasBegun = $state(false);

  /** Call this while the page's component is initialised. */
  connect(): void {
    // The browser does not wait, so the page must be whole before this returns.
    const begin = () =>
      flushSync(() => {
        this.hasBegun = true;
        spotlight.target = {};
      });
    $effect(() => on(window, 'beforeprint', begin));
    $effect(() => on(matchMedia('print'), 'change', begin));
    $effect(() => () => (this.hasBegun = false));
  }
}

export const printing = new Printing();
