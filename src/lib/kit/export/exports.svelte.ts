import { SvelteSet } from 'svelte/reactivity';
import type { Figure } from '$lib/core/figure/figure';

export interface TextFormat {
  readonly name: string;
  readonly extension: string;
  /** The name that the file must have, where a tool looks for it. */
  readonly file?: string;
  readonly text: () => string;
}

/** Something on screen that can be exported. Its kind decides the formats. */
export type Offer = { readonly name: string } & (
  | { readonly figure: Figure }
  | { readonly element: SVGSVGElement | HTMLElement }
  | { readonly formats: readonly TextFormat[] }
);

/** Called only when the export dialog opens. Undefined while there is nothing to export. */
type Describe = () => Offer | undefined | Promise<Offer | undefined>;

const offers = new SvelteSet<Describe>();

/** Lists something in the export dialog for as long as the calling component or attachment is mounted. */
export function offer(describe: Describe): void {
  $effect(() => {
    offers.add(describe);
    return () => offers.delete(describe);
  });
}

/** An attachment that offers a picture as the page draws it, such as a plot in SVG or a table in HTML. */
export const offerElement = (name: () => string) => (element: SVGSVGElement | HTMLElement) =>
  offer(() => ({ name: name(), element }));

export const offered = async (): Promise<Offer[]> =>
  (await Promise.all([...offers].map((describe) => describe()))).flatMap((offer) => offer ?? []);
