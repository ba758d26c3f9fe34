import { flushSync } from 'svelte';
import { restoreWhole } from '$lib/kit/saving/saved';
import { Lecture } from '../lecture.svelte';
import type { DeckSlide } from '../slide.svelte';

const POLL_MILLISECONDS = 10;
/** No game on a slide is longer. */
const MOST_MOVES = 30;

/**
 * The ticked slides, each with its game played to the end, as a clicker would play it. They belong to a copy of the
 * lecture, so the one on the screen does not move. The page can repaint between slides.
 */
export async function* playedSlides(lecture: Lecture): AsyncGenerator<DeckSlide> {
  let copy!: Lecture;
  const close = $effect.root(() => {
    copy = new Lecture();
    restoreWhole(copy.saved, lecture.saved.save());
    copy.connect();
  });
  async function solved() {
    do {
      await new Promise((resume) => setTimeout(resume, POLL_MILLISECONDS));
      flushSync();
    } while (copy.isSolving);
  }

  try {
    for (const { slide } of copy.chosen) {
      await solved();
      slide.step = slide.last;
      for (let move = 0; slide.extend && move < MOST_MOVES; move++) {
        slide.extend();
        await solved();
      }
      yield slide;
    }
  } finally {
    close();
  }
}
