import { expect, test } from 'vitest';
import { useEditor } from '../support/editor-suite';
import { POEMS } from '../support/poems';

const editor = useEditor({ files: POEMS });
const eventually = (read) => expect.poll(read, { timeout: 20_000 });

test('the concordance of a selected word opens its lines in the text', async () => {
  await editor.open('war.tess', 'trembles');
  await editor.palette('Lectio: Concordance');
  const page = await editor.webview('table.lines');
  expect(await page.locator('.summary').innerText()).toContain('2 occurrences');
  expect(await page.locator('.work').allTextContents()).toEqual(['1700 · Elder · Voyage', '1760 · Younger · War']);
  await page.getByRole('button', { name: '1.3' }).click();
  await eventually(editor.editors).toMatchObject([{ name: 'voyage.tess', line: 3, selected: 'trembles' }]);

  await page.getByRole('textbox').first().fill('silver herring');
  await page.getByRole('textbox').first().press('Enter');
  await eventually(() => page.locator('mark').allTextContents()).toEqual(['silver herring', 'silver herring']);
  await editor.tidy();
});
