/** Reads the sentences that a figure has put on the page back into blocks, so that they can be written as text. */
import type { Block, Inline } from '$lib/core/document/document';
import { isUnseen } from '$lib/kit/export/drawn-figure';

const BLOCKS = 'p, h2, h3, div, ul, ol, table, pre';

const childrenOf = (element: Element) =>
  [...element.childNodes].filter(
    (node) => node instanceof Text || (node instanceof Element && !isUnseen(node)),
  );

function inlinesOf(node: Node): Inline[] {
  const text = (node.textContent ?? '').replace(/\s+/g, ' ');
  if (!(node instanceof Element)) return [{ type: 'text', text }];
  if (node.matches('svg')) return [];
  if (node.matches('br')) return [{ type: 'break' }];
  if (node.matches('.katex'))
    return [{ type: 'formula', tex: node.querySelector('annotation')?.textContent ?? '' }];
  if (node.matches('bdi, code'))
    return [{ type: 'names', named: { symbols: [0] }, dictionary: { symbols: [text.trim()], words: [] } }];
  const inlines = childrenOf(node).flatMap(inlinesOf);
  if (node.matches('b, strong')) return [{ type: 'strong', inlines }];
  return node.matches('i, em') ? [{ type: 'emphasis', inlines }] : inlines;
}

export function blocksOf(element: Element): Block[] {
  const children = childrenOf(element);
  const elements = children.filter((child) => child instanceof Element);
  if (element.matches('ul, ol'))
    return [{ type: 'list', start: element.matches('ol') ? 1 : undefined, items: elements.map(blocksOf) }];
  if (element instanceof HTMLTableElement)
    return [{ type: 'table', rows: [...element.rows].map(({ cells }) => [...cells].map(inlinesOf)) }];

  // The caption of a question for the class is the box's own heading.
  const [caption] = element.matches('.card') ? elements.filter((child) => child.matches('.caption')) : [];
  const blocks: Block[] = elements.some((child) => child.matches(BLOCKS))
    ? elements.filter((child) => child !== caption).flatMap(blocksOf)
    : element.textContent?.trim()
      ? [{ type: element.matches('h2, h3') ? 'heading' : 'paragraph', inlines: children.flatMap(inlinesOf) }]
      : [];
  if (element.matches('.aside')) return [{ type: 'box', kind: 'aside', blocks }];
  if (!element.matches('.card, .statement')) return blocks;
  return [{ type: 'box', kind: 'result', tag: caption?.textContent?.trim(), blocks }];
}
