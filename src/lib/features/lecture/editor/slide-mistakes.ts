import { mistakesIn } from '$lib/features/document';
import type { DeckSlide } from '../slide.svelte';

/** The mistakes in all of a slide's steps and in its notes, so that none is first seen in class. */
export const mistakesOf = (slide: DeckSlide): string[] => [
  ...new Set(mistakesIn([...slide.heading, ...slide.shown(slide.section.blocks), ...slide.notes])),
];
