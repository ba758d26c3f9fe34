import type { Attachment } from 'svelte/attachments';

// This avoids instanceof, which is false for the elements of another window.
export const within = (event: Event, selector: string): boolean =>
  Boolean((event.target as Partial<Element>).closest?.(selector));

export const TEXT_AREA = 'textarea, [contenteditable=true]';

/** Whether a key belongs to a text field or a menu, and not to the page's shortcuts. */
export const isTyping = (event: Event): boolean =>
  within(event, `${TEXT_AREA}, select, input:not([type=range], [type=checkbox], [type=radio])`);

/**
 * Whether a key is a letter for the game on the page. A menu keeps the focus after a choice, and would take
 * the letter as another choice, so the game comes first there. The arrow keys still work the menu.
 */
export const isGameLetter = (event: KeyboardEvent): boolean =>
  isPlainKey(event) && /^\S$/u.test(event.key) && (!isTyping(event) || within(event, 'select'));

/** Ignores the second click of a double click, which would press the button that replaces this one. */
export const oncePerClick =
  (act: () => void) =>
  ({ detail }: MouseEvent): void => {
    if (detail < 2) act();
  };

export const isPlainKey = (event: KeyboardEvent): boolean =>
  !event.defaultPrevented && !event.ctrlKey && !event.metaKey && !event.altKey;

export const ARROWS: Record<string, { x: number; y: number } | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Returns 1 for forward, −1 for back and 0 for any other key. A clicker's keys work whichever control has focus. */
export function stepDirection(event: KeyboardEvent): number {
  if (!isPlainKey(event) || within(event, TEXT_AREA)) return 0;
  const arrows = within(event, 'input, select') ? {} : { ArrowRight: 1, ArrowLeft: -1 };
  const directions: Record<string, number | undefined> = { PageDown: 1, PageUp: -1, ...arrows };
  return directions[event.key] ?? 0;
}

/** Makes a group of buttons one Tab stop, with arrow keys inside it. Up and down move by `columns`. */
export function rovingFocus(columns = 1): Attachment<HTMLElement> {
  return (group) => {
    const buttons = () => [...group.querySelectorAll('button')];
    function keepOneStop() {
      const all = buttons();
      const stop =
        all.find((b) => b === document.activeElement) ?? all.find((b) => b.tabIndex === 0) ?? all[0];
      for (const button of all) button.tabIndex = button === stop ? 0 : -1;
    }
    function onkeydown(event: KeyboardEvent) {
      const all = buttons();
      const at = all.findIndex((button) => button === event.target);
      const targets: Record<string, number | undefined> = {
        ArrowRight: at + 1,
        ArrowLeft: at - 1,
        ArrowDown: at + columns,
        ArrowUp: at - columns,
        Home: 0,
        End: -1,
      };
      const to = targets[event.key];
      // After a click the arrows still step the page, as the lecturer expects.
      if (to === undefined || event.shiftKey || !isPlainKey(event) || clicked) return;
      event.preventDefault();
      all.at(to % all.length)?.focus();
    }
    let clicked = false;
    const listening = new AbortController();
    const { signal } = listening;
    const observer = new MutationObserver(keepOneStop);
    observer.observe(group, { childList: true, subtree: true });
    group.addEventListener('keydown', onkeydown, { signal });
    group.addEventListener(
      'focusin',
      () => {
        clicked = !group.querySelector(':focus-visible');
        keepOneStop();
      },
      { signal },
    );
    keepOneStop();
    return () => {
      listening.abort();
      observer.disconnect();
    };
  };
}
