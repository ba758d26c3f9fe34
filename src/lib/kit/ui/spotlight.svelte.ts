import type { Attachment } from 'svelte/attachments';
import type { Ends, StandsFor } from '$lib/core/figure/scene';

export interface Target extends StandsFor {
  readonly arc?: Ends;
}

const EVENTS = ['pointerenter', 'pointerleave', 'focus', 'blur'];

/** The thing that the user is pointing at or has focused. Every view highlights it. */
class Spotlight {
  target = $state.raw<Target>({});

  /** Makes an element shine the spotlight on `target` while it is hovered or has keyboard focus. */
  on(target: Target): Attachment<Element> {
    return (element) => {
      const leave = () => this.target === target && (this.target = {});
      const listener = ({ type }: Event) => {
        if (type === 'pointerleave') leave();
        // Removing a focused element blurs it during rendering, when Svelte forbids changes of state.
        else if (type === 'blur') queueMicrotask(leave);
        else if (type === 'pointerenter' || element.matches(':focus-visible')) this.target = target;
      };
      // The listeners are removed one by one, because aborting a thousand AbortControllers in a big table is slow.
      for (const type of EVENTS) element.addEventListener(type, listener);
      return () => {
        for (const type of EVENTS) element.removeEventListener(type, listener);
        queueMicrotask(leave);
      };
    };
  }
}

export const spotlight = new Spotlight();
