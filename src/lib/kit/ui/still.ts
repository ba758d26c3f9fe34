import { getContext, setContext } from 'svelte';

const STILL = Symbol();

/** Tells the components inside the caller that they are in a thumbnail or in print, and so are not interactive. */
export const holdStill = (): void => void setContext(STILL, true);

export const isStill = (): boolean => getContext(STILL) === true;
