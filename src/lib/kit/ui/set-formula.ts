import katex from 'katex';
import 'katex/dist/katex.min.css';

const MOST_KEPT = 500;
/** A page repeats a few formulas many times, and copying one is far quicker than setting it again. */
const kept = new Map<string, HTMLElement>();

/** KaTeX is not told to trust the formula, so it can neither link nor fetch. Throws if it cannot be set. */
export function setFormula(tex: string, displayMode = false): Node {
  const key = `${displayMode} ${tex}`;
  let element = kept.get(key);
  if (!element) {
    element = document.createElement('span');
    // KaTeX would leave the sign ′ on the line, where it looks like a slash.
    katex.render(tex.replaceAll('′', "'"), element, { displayMode, strict: false, maxSize: 10 });
    if (kept.size >= MOST_KEPT) kept.clear();
    kept.set(key, element);
  }
  return element.children[0].cloneNode(true);
}
