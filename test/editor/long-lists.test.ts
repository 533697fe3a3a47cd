import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { useEditor } from '../support/editor-suite';

// More works than a quick pick is sent, and more lines than cross the editor in one piece.
const WORKS = 700;
const rows = Array.from(
  { length: WORKS },
  (_, i) => `w${i},Tale ${i},Author ${i},${1200 + i},en,${'The oak and the ash stood by the road. '.repeat(3)}`,
);
const editor = useEditor({
  files: {
    'tales.csv': ['id,title,author,year,language,text', ...rows].join('\n'),
    'own.txt': 'The oak stood by the road, and the wind was in it.',
  },
});
const type = (text) => editor.page.locator('.quick-input-box input:visible').fill(text);

test('a long concordance reaches its page and its CSV file whole', async () => {
  await editor.execute('lectio.concordance', { words: 'ash' });
  const page = await editor.webview('mark');
  await page.getByText('CSV').first().click();
  const lines = parse(await editor.saveAs(join(editor.profile, 'ash.csv')), { bom: true, columns: true });
  expect(lines.map(({ Year }) => Number(Year))).toEqual(rows.flatMap((_, i) => [1200 + i, 1200 + i, 1200 + i]));
  expect(lines.filter(({ Provenance }) => Provenance)).toEqual([lines[0]]);
  await editor.tidy();
});

test('works beyond the first few hundred are found by typing, and stay ticked', async () => {
  await editor.open('own.txt', 'The oak stood by the road');
  await editor.execute('lectio.findIntertexts');
  const page = await editor.webview('.intertexts');
  await page.locator('.scope button').click();
  await editor.pick('Chosen works');
  await editor.page.getByText('300 of 701: type to find the others').waitFor();
  for (const title of ['Tale 699', 'Tale 688']) {
    await type(title);
    await editor.pick(title);
  }
  await editor.page.getByRole('button', { name: 'OK', exact: true }).click();
  await expect
    .poll(async () => (await page.locator('.scope button').textContent()).split(', ').sort())
    .toEqual(['Tale 688', 'Tale 699']);
  await editor.tidy();
});
