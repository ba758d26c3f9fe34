import { pathToFileURL } from 'node:url';
import { button, clickVertex, expect, heading, reload, test, vertices, visit } from './fixtures.ts';

const NOT_MARKUP = '</script><img src="x"> $& <!';

async function offlineCopyFrom(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Offline copy').click()]);
  const path = test.info().outputPath(name);
  await download.saveAs(path);
  return pathToFileURL(path).href;
}

test('a lecturer rewrites a slide, adds a question and a live figure, and teaches from the offline file', async ({
  page,
  visitAsStranger,
}) => {
  await visit(page, '#/lecture');
  await button(page, 'Edit').click();
  const text = page.getByLabel('The slide’s text');
  const preview = page.getByRole('region', { name: 'The slide as the class will see it' });

  await text.fill('# Algorithms II\n\n<!-- layout: title -->\n\nWeek 9');
  await page.keyboard.type(' in Łódź');
  await expect(preview).toContainText('Week 9 in Łódź');
  await page.getByLabel('Show “Guess my word”').uncheck();

  await button(page, 'Add a question').click();
  await expect(text).toBeFocused();
  await page.keyboard.type('Who wins?');
  await expect(preview).toContainText('Who wins?');

  await button(page, 'Add a slide').click();
  await text.fill(`# Three houses\n\nAs text: \`${NOT_MARKUP}\`. Here γ is`);
  await page.getByLabel('Figure', { exact: true }).selectOption('mirror');
  await page.getByLabel('graph', { exact: true }).selectOption('K3,3');
  await button(page, 'Add a value').click();
  await button(page, '{{gamma}}').click();
  await expect(text).toHaveValue(/::figure mirror graph=K3,3[^]*is \{\{gamma}}$/);
  await expect(preview).toContainText('Here γ is 2');

  await button(page, 'Add a slide').click();
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="50"><circle r="40"/></svg>';
  await page
    .locator('input[accept="image/*"]')
    .setInputFiles({ name: 'logo.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(svg) });
  await expect(text).toHaveValue(/!\[logo]\[picture-1]/);

  const file = await offlineCopyFrom(page, 'first.html');
  const room = await visitAsStranger(file);
  await room.context().setOffline(true);
  await expect(heading(room, 'Algorithms II')).toBeVisible();
  await room.keyboard.press('PageDown');
  await expect(heading(room, 'Who wins?')).toBeVisible();
  await room.keyboard.press('PageDown');
  await expect(room.getByText('Why it is right.')).toBeVisible();
  await room.keyboard.press('Shift+ArrowRight');
  await expect(room.getByText(`As text: ${NOT_MARKUP}. Here γ is 2`)).toBeVisible();
  await expect(vertices(room)).toHaveCount(6);
  await clickVertex(room, 'e');
  await expect(room.locator('[aria-label^="Vertex e,"]')).toHaveAttribute('aria-label', /the guess/);
  const [notes] = await Promise.all([room.waitForEvent('popup'), button(room, 'Notes').click()]);
  await expect(heading(notes, '3. Three houses')).toBeVisible();
  await notes.close();
  await room.keyboard.press('Shift+ArrowRight');
  await expect(room.getByRole('img', { name: 'logo' })).toHaveJSProperty('naturalWidth', 1600);
  await room.keyboard.press('Shift+ArrowRight');
  await expect(room.getByRole('heading', { level: 1 })).not.toHaveText(/Guess my word|A new slide/);

  // The copy makes a copy. Both share this browser's storage, and each opens on its own lecture.
  await room.keyboard.press('Home');
  await button(room, 'Edit').click();
  await room.getByLabel('The slide’s text').fill('# Next year');
  await button(room, 'Done').click();
  await button(room, /^Teach/).click();
  const second = await offlineCopyFrom(room, 'second.html');
  await button(room, /^Teach/).click();
  await button(room, 'Edit').click();
  await room.getByLabel('The slide’s text').fill('# This year');
  await reload(room);
  await expect(heading(room, 'This year')).toBeVisible();
  await visit(room, second);
  await expect(heading(room, 'Next year')).toBeVisible();
  await visit(room, file);
  await expect(heading(room, 'This year')).toBeVisible();
});
