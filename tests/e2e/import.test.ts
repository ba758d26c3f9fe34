import { button, expect, expectAccessible, test, vertex, vertices, visit } from './fixtures.ts';

const K4 = 'Zoë,<b>&\nZoë,=1+1\nZoë,d\n<b>&,=1+1\n<b>&,d\n=1+1,d\n';

function send(page, type, text) {
  return page.evaluate(
    ([type, text]) => {
      const data = new DataTransfer();
      if (type === 'drop') data.items.add(new File([text], 'dropped.txt'));
      else data.setData('text', text);
      const event =
        type === 'drop'
          ? new DragEvent(type, { dataTransfer: data, bubbles: true })
          : new ClipboardEvent(type, { clipboardData: data, bubbles: true });
      document.body.dispatchEvent(event);
    },
    [type, text],
  );
}

test.beforeEach(async ({ page }) => {
  await visit(page, '#/graph');
  await expect(vertices(page)).toHaveCount(10);
});

test('a graph comes in by a file, a drop or a paste', async ({ page }) => {
  await test.step('a picked file of many graphs can be browsed', async () => {
    await button(page, 'Import').click();
    await page
      .getByLabel('Choose a file')
      .setInputFiles({ name: 'three.g6', mimeType: 'text/plain', buffer: Buffer.from('C~\nEFz_\nGl_XIS\n') });
    await button(page, 'Next graph').click();
    await button(page, 'Next graph').click();
    await expect(page.getByRole('dialog')).toContainText('8 vertices');
    await expectAccessible(page);
    await button(page, 'Open').click();
    await expect(vertices(page)).toHaveCount(8);
  });

  await test.step('a dropped file keeps its labels, as text', async () => {
    await send(page, 'drop', K4);
    await expect(page.getByRole('dialog')).toContainText('4 vertices (Zoë, <b>&, =1+1 and d) and 6 edges');
    await button(page, 'Open').click();
    await expect(vertex(page, '<b>&')).toHaveAccessibleName(/joined to Zoë, =1\+1 and d/);
  });

  await test.step('pasted labels can be replaced on the way in', async () => {
    await send(page, 'paste', K4);
    await expect(page.getByRole('dialog')).toContainText('4 vertices (Zoë, <b>&, =1+1 and d) and 6 edges');
    await page.getByRole('checkbox', { name: 'Relabel a, b, c' }).check();
    await button(page, 'Open').click();
    await expect(vertex(page, 'a')).toHaveAccessibleName(/joined to b, c and d/);
  });
});

test('unclear input is explained', async ({ page }) => {
  await test.step('a refusal names the line and leaves the graph', async () => {
    await button(page, 'Import').click();
    await page.getByLabel('Text to read').fill('a b\nb c\nc c\n');
    await expect(page.getByRole('alert')).toContainText('Line 3 joins c to itself');
    await expect(button(page, 'Open')).toBeDisabled();
    await page
      .getByLabel('Text to read')
      .fill(Array.from({ length: 400 }, (_, v) => `v${v} v${v + 1}`).join('\n'));
    await expect(page.getByRole('alert')).toContainText('draws at most 300');
    await page.keyboard.press('Escape');
    await expect(vertices(page)).toHaveCount(10);
  });

  await test.step('a text that reads in two ways shows both, and opens the one chosen', async () => {
    await send(page, 'paste', '4 3\n1 2\n1 3\n1 4');
    await expect(page.getByRole('alert')).toContainText('can be read in 2 ways');
    await expect(button(page, 'Open')).toBeDisabled();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'below its counts' }).click();
    await expect(page.getByLabel('Read as')).toHaveValue('counted-edge-list');
    await expect(page.getByLabel('Read as')).toBeFocused();
    await expect(page.getByRole('dialog')).toContainText('and 3 edges');
    await page.getByLabel('Read as').selectOption('gml');
    await expect(page.getByRole('alert')).toContainText('where GML has a key');
    await page.getByLabel('Read as').selectOption('edge-list');
    await expect(page.getByRole('dialog')).toContainText('and 4 edges');
    await send(page, 'drop', 'EFz_');
    await expect(page.getByLabel('Read as')).toHaveValue('');
    await button(page, 'Open').click();
    await expect(vertices(page)).toHaveCount(6);
  });

  await test.step('the generator draws LCF notation, and says what is wrong with a code', async () => {
    await button(page, 'Generate').click();
    await button(page, 'From LCF notation').click();
    const field = page.getByRole('textbox', { name: 'LCF notation' });
    await field.fill('[2]^6');
    await expect(page.getByRole('dialog')).toContainText('and not back');
    await field.fill('[3,-3]^4');
    await expectAccessible(page);
    await field.press('Enter');
    await expect(vertices(page)).toHaveCount(8);
    await expect(vertex(page, 'a')).toHaveAccessibleName(/joined to b, d and h/);
  });
});
