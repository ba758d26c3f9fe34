import { button, expect, heading, reload } from './fixtures.ts';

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

export async function chooseRoute(page, minutes) {
  await button(page, 'Set up').click();
  await button(page, `${minutes} minutes`).click();
  await button(page, 'Close').click();
}

/** Reloads each window in turn. The notes must come back with their clock running, and still reach the slides. */
export async function expectNotesOutlastReloads(page, notes) {
  const timer = notes.getByRole('timer');
  for (const reloadOne of [() => notes.reload().then(() => timer.waitFor()), () => reload(page)]) {
    await reloadOne();
    await notes.keyboard.press('.');
    await expect(page.getByRole('dialog', { name: 'The screen is blank' })).toBeVisible();
    await expect(notes.getByText('The screen is blank.')).toBeVisible();
    await expect(timer).toHaveText(/^[1-9]/);
    await notes.keyboard.press('.');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
}
