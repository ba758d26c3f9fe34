import { getContext, setContext } from 'svelte';

const STILL = Symbol();

/** Slides below the calling component are only looked at: in the overview, the notes or the handout. */
export const holdStill = (): void => void setContext(STILL, true);

export const isStill = (): boolean => getContext(STILL) === true;
