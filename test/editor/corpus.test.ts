import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { beforeAll, describe, expect, test } from 'vitest';
import { useEditor } from '../support/editor-suite';
import { pdfWith, teiWith } from '../support/formats.mjs';

const TABLE = 'Our texts;;\r\nFilename;Author;Date\r\nharbour.txt;"Reed, Ann";c. 1851\r\nlost.txt;Nobody;1900\r\n';
const HARBOUR =
  'The grey harbour lay silent under the winter stars, and no boat stirred until the bell of the island rang out for morning.';
const lines = ['The ancient oak stands lofty in the field', 'and nods before the first wind of autumn'];

const editor = useEditor({
  files: {
    'metadata.csv': TABLE,
    'harbour.txt': HARBOUR,
    'harbour copy.txt': HARBOUR.toUpperCase(),
    'Zola_Café_1877.txt': iconv.encode(
      'It’s a “naïve” café, and the lofty oak nods by the door of it.',
      'windows-1252',
    ),
    'oak.xml': teiWith(
      `<div n="2">${lines.map((line, i) => `<l n="${626 + i}">${line}<note>A gloss.</note></l>`).join('')}</div>`,
      '<titleStmt><title>The Oak</title><author>Ann Reed</author></titleStmt>',
    ),
    'rows.csv': 'title,author,year,text\nTides,Tom Hale,1999,On the tides of the northern sea.',
    'scan.pdf': pdfWith([[]]),
    'essay.pdf': pdfWith([['Of all trees the ancient oak is that which stands', 'the longest in the field.']]),
  },
});

const action = async (item, name) => {
  await editor.treeItem(item).hover();
  await editor.treeItem(item).getByRole('button', { name }).click();
};

test('lists works by author, with what lacks a date and what is a copy', async () => {
  await editor.page.setViewportSize({ width: 1440, height: 1600 });
  await editor.execute('lectio.corpus.focus');
  await editor.treeItem(/Ann Reed\s*2/).waitFor();
  await editor.treeItem(/Without a date\s*3/).waitFor();
  await editor.treeItem('Copies of other works').click();
  await editor.treeItem(/harbour copy.txt.*has the same words as harbour.txt/).waitFor();
});

test('says how file names were read, and one choice corrects it', async () => {
  await editor.treeItem('File names: Title, Year').click();
  await editor.pick('Author: Zola · Title: Café · Year: 1877');
  await editor.treeItem('File names: Author, Title, Year').waitFor();
  await editor.treeItem(/Zola\s*1/).waitFor();
});

test('opens TEI in a reading view, and finds intertexts from it in a PDF and a Windows-1252 file', async () => {
  await editor.treeItem(/Ann Reed\s*2/).click();
  await editor.treeItem('The Oak').click();
  await expect.poll(editor.editors).toMatchObject([{ name: 'The Oak', scheme: 'lectio' }]);
  expect(await editor.evaluate((vscode) => vscode.window.activeTextEditor.document.getText())).toBe(lines.join('\n'));
  await expect.poll(editor.citations).toEqual(expect.arrayContaining(['2.626', '2.627']));
  await editor.select('ancient oak stands lofty');
  await editor.palette('Lectio: Find Intertexts');
  const results = await editor.webview('.intertexts');
  await results.getByText('2.626').first().waitFor();
  await results.getByText('Of all trees').first().waitFor();
  await results.getByText('naïve').first().click();
  await expect
    .poll(async () => (await editor.editors()).at(-1))
    .toMatchObject({
      name: expect.stringContaining('Café'),
      scheme: 'lectio',
      selected: expect.stringContaining('It’s a “naïve” café'),
    });
});

test('opens one row of a table', async () => {
  await editor.tidy();
  await editor.treeItem('Tom Hale').click();
  await editor.treeItem('Tides').click();
  await editor.page.locator('.view-line', { hasText: /^On.the.tides.of.the.northern.sea.$/ }).waitFor();
});

test('names an unreadable file and an unmatched row in Problems', async () => {
  await editor.tidy();
  await editor.execute('workbench.actions.view.problems');
  await editor.treeItem(/No text in the folder is called “lost.txt”.*Ln 4/).waitFor();
  await editor.treeItem('This PDF has no text layer').waitFor();
  await editor.execute('workbench.action.closePanel');
});

test('edits metadata in the scholar’s own table', async () => {
  await editor.execute('lectio.corpus.focus');
  await action('The Oak', 'Edit Metadata…');
  await editor.pick('year');
  await editor.answer('1851-02-30');
  await editor.page.locator('.quick-input-message', { hasText: 'is an impossible date' }).waitFor();
  await editor.answer('1860');
  await editor.treeItem(/The Oak\s*1860/).waitFor();
  await editor.page.keyboard.press('Escape');
  expect(readFileSync(join(editor.folder, 'metadata.csv'), 'utf8')).toBe(`${TABLE}oak.xml;;1860\r\n`);
});

test('narrows the corpus, and shows the filter until it is cleared', async () => {
  await editor.palette('Lectio: Choose Subcorpus…');
  await editor.pick('year');
  await editor.answer('1850 to 1870');
  await editor.status('Only year=1850 to 1870').waitFor();
  await editor.page.getByText('2 of 6 works').first().waitFor();
  await editor.treeItem('Zola').waitFor({ state: 'detached' });
  await editor.status('Only year').click();
  await editor.pick('Use all works again');
  await editor.treeItem('Zola').waitFor();
  await editor.status('Only year').waitFor({ state: 'hidden' });
});

test('takes years that are typed straight into the list, and says why it cannot take others', async () => {
  await editor.palette('Lectio: Choose Subcorpus…');
  await editor.page.getByText('Type a condition…').waitFor();
  await editor.page.keyboard.type('1700 to 1710');
  await editor.pick('Only 1700 to 1710');
  await editor.page.getByText('No work would be left.').first().waitFor();
  await editor.tidy();
  await editor.palette('Lectio: Choose Subcorpus…');
  await editor.page.getByText('Type a condition…').waitFor();
  await editor.page.keyboard.type('1850 to 1870');
  await editor.pick('Only 1850 to 1870');
  await editor.page.getByText('2 of 6 works').first().waitFor();
  await editor.treeItem('Zola').waitFor({ state: 'detached' });
  await editor.execute('lectio.clearSubcorpus');
  await editor.treeItem('Zola').waitFor();
});

test('a work that is left out from its menu stays out when its file is renamed', async () => {
  // This row arrives late, and moves those below it.
  await editor.treeItem('Copies of other works').waitFor();
  await editor.rowMenu('The Oak', 'Leave Out of Searches and Reports');
  await editor.status('Only id!=oak.xml').waitFor();
  renameSync(join(editor.folder, 'oak.xml'), join(editor.folder, 'quercus.xml'));
  await editor.status('Only id!=quercus.xml').waitFor();
  await editor.page.getByText('5 of 6 works').first().waitFor();
  await editor.execute('lectio.clearSubcorpus');
  await editor.treeItem(/The Oak\s*1860/).waitFor();
});

test('a menu whose row the editor has forgotten changes nothing, and says so', async () => {
  await editor.open('harbour.txt');
  await editor.evaluate((vscode) => vscode.commands.executeCommand('lectio.editMetadata', undefined, undefined));
  await editor.notification('The list changed just as you chose that').waitFor();
  await editor.tidy();
});

describe('with more works than a quick pick is sent, and more lines than cross the editor in one piece', () => {
  const text = 'The oak and the ash stood by the road. '.repeat(3);
  const rows = Array.from({ length: 700 }, (_, i) => `w${i},Tale ${i},Author ${i},${1200 + i},en,${text}`);
  beforeAll(async () => {
    editor.write({
      'tales.csv': ['id,title,author,year,language,text', ...rows].join('\n'),
      'oak-by-road.txt': 'The oak stood by the road, and the wind was in it.',
    });
    await editor.indexed(707);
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
    await editor.open('oak-by-road.txt', 'The oak stood by the road');
    await editor.execute('lectio.findIntertexts');
    const page = await editor.webview('.intertexts');
    await page.locator('.scope button').click();
    await editor.pick('Chosen works');
    await editor.page.getByText(/300 of 70\d: type to find the others/).waitFor();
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
});
