/** In `a+b`, the plus meant "one or more". It is now refused as ambiguous, so saved text gets the sign `^+`. */
import * as v from 'valibot';
import type { SavedWork } from '$lib/core/saved/file';

const NOT_EXPRESSION = /^\s*(?:#|\/\/|(?:Σ|alphabet)\s*[=:]).*$|\s(?:#|\/\/).*$/gim;
/** Any of these settled what a plus meant, and still does. */
const SETTLES_PLUS = /[|∣∪[{?.`\\εϵɛƐλΛ∅]|\s\+\s|[*+]\s*\+|\+\s*(?:[)*]|$)/u;

function withPlainPlus(text: string): string {
  if (SETTLES_PLUS.test(text.replace(NOT_EXPRESSION, ''))) return text;
  const signs = new RegExp(`${NOT_EXPRESSION.source}|\\^?\\+`, NOT_EXPRESSION.flags);
  return text.replace(signs, (found) => (found === '+' ? '^+' : found));
}

const Page = v.looseObject({
  projector: v.looseObject({ sources: v.looseObject({ expression: v.looseObject({ text: v.string() }) }) }),
});

export function languages(work: SavedWork): SavedWork {
  if (!v.is(Page, work.state)) return work;
  const state = structuredClone(work.state);
  const { expression } = state.projector.sources;
  expression.text = withPlainPlus(expression.text);
  return { ...work, state };
}

const Entry = v.looseObject({ kind: v.literal('regular expression'), content: v.string() });

export const expressionEntry = (entry: unknown): unknown =>
  v.is(Entry, entry) ? { ...entry, content: withPlainPlus(entry.content) } : entry;
