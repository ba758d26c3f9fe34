import { Steps } from '../timeline/steps.svelte';
import { slide, type Bullet, type SlideEntry } from './entry';
import Bullets from './Bullets.svelte';

/** A slide of definitions, with a click for each. */
export const bulletsSlide = ({
  bullets,
  ...entry
}: Pick<SlideEntry, 'id' | 'title' | 'notes' | 'explore'> & { bullets: readonly Bullet[] }): SlideEntry =>
  slide({ ...entry, timeline: new Steps(bullets.length - 1), view: Bullets, props: { bullets } });
