import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useEditor } from '../support/editor-suite';
import { POEMS } from '../support/poems';

const tales = Array.from({ length: 12 }, (_, i) => ({
  file: `tale-${i}.txt`,
  row: `tale-${i}.txt,${'ABCDEFGHIJKL'[i]}uthor,${i < 6 ? 'F' : 'M'}`,
  text: `Silk was dear. ${(i < 6 ? 'It was a silk gown. ' : 'It was an old musket. ').repeat(30)}${'And so it went. '.repeat(40 + i)}`,
}));
const editor = useEditor({
  files: {
    ...POEMS,
    ...Object.fromEntries(tales.map(({ file, text }) => [`tales/${file}`, text])),
    'tales/metadata.csv': ['file,author,gender', ...tales.map(({ row }) => row)].join('\n'),
  },
});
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

test('a spelling can be switched off, and a collocate or a phrase leads to its lines', async () => {
  await editor.execute('lectio.concordance', { words: 'silk' });
  const page = await editor.webview('table.lines');
  await page.getByRole('checkbox', { name: /^Silk/ }).click();
  await eventually(() => page.locator('.summary').innerText()).toMatch(/^180 occurrences/);
  await page.getByRole('tab', { name: 'Collocates' }).click();
  await page.getByRole('row', { name: /^gown/ }).click();
  await page.getByText('with “gown” within 5 words').first().waitFor();
  await page.getByRole('tab', { name: 'Phrases' }).click();
  await page.getByRole('row', { name: /^a silk gown\s*180\s*6/ }).click();
  await page
    .getByText(/of 180 with “a silk gown”/)
    .first()
    .waitFor();
  await editor.tidy();
});

test('Compare Groups finds a keyword, whose lines are its own group’s and open beside the panel', async () => {
  await editor.palette('Lectio: Compare Groups…');
  const page = await editor.webview('table');
  expect(await page.locator('.summary').innerText()).toMatch(/set gender=F \(6 works, 6 authors\) apart from gender=M/);

  // By keyboard: a figure's marks, and the links of one row only.
  await editor.pointByKey(page.locator('.drawing[tabindex="0"]').first(), 'ArrowRight');
  const rows = page.locator('tbody:visible').first().locator('tr');
  await rows.first().press('ArrowDown');
  await rows.nth(1).and(page.locator(':focus')).waitFor();
  expect(await rows.first().locator('.link:not([tabindex="-1"])').count()).toBe(0);
  await editor.page.keyboard.press('Tab');
  await rows.nth(1).locator('.link:focus').waitFor();

  await page.getByRole('cell', { name: 'gown', exact: true }).first().click();
  await page.getByText('Lines 1–100 of 180 in gender=F').first().waitFor();
  await page.locator('table.lines .link').first().click();
  await eventually(editor.editors).toMatchObject([{ name: 'tale-0.txt', selected: 'gown' }]);
  expect(await page.locator('h1').isVisible()).toBe(true);

  await page.getByText('CSV').last().click();
  const saved = String(await editor.saveAs(join(editor.profile, 'gown.csv')));
  expect(saved.trim().split('\n')).toHaveLength(181);
  expect(saved).toContain('searched in: gender=F');

  // Each tale is one slice. The musket is in none of the first group's and in all of the second's.
  await page.getByRole('tab', { name: 'Craig’s Zeta' }).click();
  await page
    .getByRole('row', { name: /^musket\s*gender=M\s*0\.00/ })
    .getByRole('cell')
    .first()
    .click();
  await page.getByText('Lines 1–100 of 180 in gender=M').first().waitFor();
  await editor.tidy();
});
