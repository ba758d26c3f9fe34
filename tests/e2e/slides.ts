import { expect, heading } from './fixtures.ts';

/** Skips from slide to slide until one has this title. The overview would draw them all, which takes seconds. */
export async function goToSlide(page, title) {
  await page.locator('.lecture').evaluate(async (lecture, title) => {
    async function press(key, shiftKey = false) {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, shiftKey, bubbles: true }));
      // Svelte updates the page in a microtask.
      await Promise.resolve();
    }
    await press('Home');
    const count = Number(lecture.querySelector('.progress b').textContent.split('/')[1]);
    for (let slide = 1; slide < count && lecture.querySelector('h1').textContent !== title; slide++)
      await press('ArrowRight', true);
  }, title);
  await expect(heading(page, title)).toBeVisible();
}
