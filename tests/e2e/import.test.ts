import { button, expect, expectAccessible, test, vertex, vertices } from './fixtures';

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
  await page.goto('#/graph');
  await expect(vertices(page)).toHaveCount(10);
});

for (const way of ['paste', 'drop']) {
  test(`a ${way} on the page brings a graph in, with its labels as text`, async ({ page }) => {
    await send(page, way, K4);
    await expect(page.getByRole('dialog')).toContainText('4 vertices (Zoë, <b>&, =1+1 and d) and 6 edges');
    await button(page, 'Open').click();
    await expect(vertex(page, '<b>&')).toHaveAccessibleName(/joined to Zoë, =1\+1 and d/);
  });
}

test('a picked file of many graphs can be browsed', async ({ page }) => {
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

test('labels can be replaced on the way in', async ({ page }) => {
  await send(page, 'paste', K4);
  await page.getByRole('checkbox', { name: 'Relabel a, b, c' }).check();
  await button(page, 'Open').click();
  await expect(vertex(page, 'a')).toHaveAccessibleName(/joined to b, c and d/);
});

test('a refusal names the line and leaves the graph', async ({ page }) => {
  await button(page, 'Import').click();
  await page.getByLabel('Text to read').fill('a b\nb c\nc c\n');
  await expect(page.getByRole('alert')).toContainText('Line 3 joins c to itself');
  await expect(button(page, 'Open')).toBeDisabled();
  await page
    .getByLabel('Text to read')
    .fill(Array.from({ length: 400 }, (_, v) => `v${v} v${v + 1}`).join('\n'));
  await expect(page.getByRole('alert')).toContainText('draws at most 300');
  await expect(vertices(page)).toHaveCount(10);
});
