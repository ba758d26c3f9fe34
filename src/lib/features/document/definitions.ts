import { readInlines } from '$lib/core/document/read';
import type { Values } from '$lib/core/document/values';
import { InputError } from '$lib/core/input-error';
import { GLOSSARY, isTerm } from '$lib/features/glossary';

/** `{{define proper}}` is the glossary's sentence for "proper", so that each definition is written once. */
export const definitions: Values = {
  define(term) {
    if (!isTerm(term)) throw new InputError(`The glossary has no “${term}”.`);
    return readInlines(GLOSSARY[term]);
  },
};
