import type { Figure } from '$lib/core/figure/figure';
import { formatSvg } from '$lib/core/figure/svg';
import { formatTikz } from '$lib/core/figure/tikz';
import type { Offer, TextFormat } from './exports.svelte';
import { drawnFigure } from './drawn-figure';
import { pngOf } from './png';

export type Format = TextFormat | { name: string; extension: string; blob: () => Promise<Blob> };

export interface Exportable {
  readonly name: string;
  /** Absent when it is data and not a picture. */
  readonly svg?: string;
  readonly formats: readonly Format[];
}

function picture(name: string, figure: Figure): Exportable {
  const svg = formatSvg(figure, name);
  const formats = [
    { name: 'SVG', extension: 'svg', text: () => svg },
    { name: 'PNG', extension: 'png', blob: () => pngOf(svg) },
    { name: 'TikZ', extension: 'tex', text: () => formatTikz(figure) },
  ];
  return { name, svg, formats };
}

export function exportableOf(offer: Offer): Exportable {
  if ('formats' in offer) return offer;
  return picture(offer.name, 'figure' in offer ? offer.figure : drawnFigure(offer.element));
}

export function fileName({ name }: Exportable, format: Format): string {
  if ('file' in format && format.file) return format.file;
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['figure'];
  return `${words.join('-')}.${format.extension}`;
}
