import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { useEditor } from '../support/editor-suite';
import { POEMS } from '../support/poems';
import { PARSON, SCRIPTURE } from '../support/scripture';
import { untitledPages } from '../support/untitled';

const metadata = [SCRIPTURE['metadata.csv'], ...POEMS['metadata.csv'].split('\n').slice(1, 3)].join('\n');
const editor = useEditor({ files: { ...SCRIPTURE, ...POEMS, 'metadata.csv': metadata } });
const notebookText = () => readFileSync(join(editor.folder, '.lectio', 'notebook.json'), 'utf8');
const entries = () => JSON.parse(notebookText()).entries;
const eventually = (read) => expect.poll(read, { timeout: 20_000 });
const headings = (page) => page.locator('.pane h3').allTextContents();

async function choose(page, label, option) {
  await page.getByRole('combobox', { name: label }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
}

test('two works are compared, read side by side, judged, filtered and mapped', async () => {
  await editor.palette('Lectio: Compare Two Works');
  await editor.page.getByText('(1 of 2)').waitFor();
  await editor.typeAndEnter('Younger');
  await editor.page.getByText('(2 of 2)').waitFor();
  await editor.typeAndEnter('Elder');
  const page = await editor.webview('.pane mark');
  expect(await headings(page)).toEqual(['Younger, War 1.4', 'Elder, Voyage 1.3']);
  await page.locator('.pane').last().locator('mark', { hasText: 'trembles' }).waitFor();

  await page.getByRole('button', { name: 'Accept', exact: true }).click();
  await page.locator('.badge', { hasText: 'Accepted' }).waitFor();
  await page.locator('textarea').fill('The tree is *Magnus*.');
  await page.locator('.steps').getByText('Next').click();
  await page.getByText('No. 2,').waitFor();
  await page.getByRole('button', { name: 'Reject', exact: true }).click();
  await eventually(entries).toMatchObject([
    { verdict: 'accepted', note: 'The tree is *Magnus*.', target: { locus: '1.4' } },
    { verdict: 'rejected', note: '', target: { locus: '2.2' } },
  ]);

  await choose(page, 'Notebook', 'Rejected');
  await choose(page, 'At most', '100');
  await eventually(() => page.locator('.provenance').textContent()).toContain('at most: 100');
  expect(await page.locator('.parallel b').allTextContents()).toEqual(['2.2 ~ 2.3']);
  await page.getByRole('button', { name: 'CSV' }).click();
  const csv = String(await editor.saveAs(join(editor.profile, 'parallels.csv')));
  expect(csv).toMatch(/Rank,Target,Target text,Source,.*\r?\n2,War 2\.2,.*,Voyage 2\.3,.*only: rejected/);

  await page.getByRole('tab', { name: 'Map' }).click();
  await page.locator('[aria-label="dot"] circle').first().waitFor();
  await editor.tidy();
});

test('a note typed over one that another window has changed loses neither, and tags outlast the tab', async () => {
  await editor.execute('lectio.compareWorks', { target: 'war.tess', source: 'voyage.tess' });
  const page = await editor.webview('.badge');
  const note = page.locator('textarea');
  await note.fill('The tree is *Magnus*. Mine');
  await eventually(notebookText).toContain('Mine');

  editor.write({ '.lectio/notebook.json': notebookText().replace('Mine', 'Theirs') });
  await page.getByRole('textbox', { name: 'Note' }).press('s');
  await editor.notification('changed elsewhere, to “The tree is *Magnus*. Theirs”').waitFor();
  expect(await untitledPages(editor)).toEqual([expect.stringContaining('Mines')]);
  const tags = page.getByRole('textbox', { name: 'Tags' });
  await tags.focus();
  await eventually(() => note.inputValue()).toBe('The tree is *Magnus*. Theirs');
  await tags.fill('trees, similes');
  // The editor closes the panel at a shortcut, sooner than a pause in typing would have saved the tags.
  await tags.press('Control');
  await editor.execute('workbench.action.closeAllEditors');
  await eventually(() => entries()[0].tags.toSorted()).toEqual(['similes', 'trees']);
  await editor.tidy();
});

test('quotations are traced, read and rejected, and the source says who quotes it', async () => {
  await editor.palette('Lectio: Trace Quotations');
  await editor.pick('bible');
  await editor.page.getByText('(2 of 2)').waitFor();
  await editor.pick('tales');
  const page = await editor.webview('.quoted');
  await page.getByText('6 quotations of 5 passages, in 2 of 2 works.').waitFor();
  await page.getByRole('row', { name: /Proverbs 15\.1 / }).press('Enter');
  await page.locator('.differs', { hasText: 'that' }).waitFor();
  expect(await headings(page)).toEqual(['Ames, The Parson, line 9', 'King James Bible, Proverbs 15.1']);

  await page.getByRole('tab', { name: 'Who and when' }).click();
  await page.getByRole('row', { name: /The Widow/ }).click();
  await page.getByText('In The Widow, in reading order').waitFor();
  await eventually(() => headings(page)).toEqual(['Bell, The Widow, line 3', 'King James Bible, Proverbs 15.17']);
  await page.getByRole('button', { name: 'Reject', exact: true }).click();
  await page
    .getByText('5 quotations of 5 passages, in 2 of 2 works. Not counted: 1 match that you rejected.')
    .waitFor();

  renameSync(join(editor.folder, 'tales/widow.txt'), join(editor.folder, 'tales/mill.txt'));
  await page.getByRole('button', { name: 'Update' }).waitFor();
  await page.locator('.pane h3 button').first().click();
  await eventually(async () => (await editor.editors()).map(({ name, line }) => [name, line])).toEqual([
    ['mill.txt', 3],
  ]);

  await editor.open('bible/Proverbs.tess', 'dinner of herbs');
  const hover = await editor.hover('herbs', /Quoted by 1 work/);
  expect(await hover.innerText()).toContain('Ames, The Parson, line 3');
  const notes = () =>
    editor.page
      .locator('.view-line span')
      .evaluateAll((all) => all.map((span) => getComputedStyle(span, '::after').content).join());
  await eventually(notes).toContain('quoted by 1 work');
  await editor.execute('lectio.hideQuotedBy');
  await eventually(notes).not.toContain('quoted by');
  await editor.tidy();
});

test('the list is read by keyboard, is saved with its verdicts, and follows an edit', async () => {
  await editor.execute('lectio.traceQuotations', { source: 'bible', target: 'tales' });
  const page = await editor.webview('[role=tablist]');
  await page.getByRole('tab', { name: 'Most quoted' }).click();
  await page.getByRole('button', { name: 'Save all as CSV…' }).press('Enter');
  const rows = parse(await editor.saveAs(join(editor.profile, 'all.csv')), { bom: true, columns: true });
  expect(rows).toHaveLength(6);
  expect(rows.filter(({ Verdict }) => Verdict).map(({ Source, Verdict }) => [Source, Verdict])).toEqual([
    ['Proverbs 15.17', 'rejected'],
  ]);
  await page.getByText('SVG').first().click();
  expect(String(await editor.saveAs(join(editor.profile, 'strip.svg')))).toMatch(/^<svg.*Proverbs.*Made with Lectio/s);

  await page.getByRole('tab', { name: 'Most quoted' }).press('ArrowRight');
  await page.getByRole('row', { name: /The Parson/ }).press('Enter');
  await eventually(() => headings(page)).toContain('Ames, The Parson, line 3');
  await page.locator('tbody tr:visible').first().press('ArrowDown');
  await editor.page.keyboard.press('Enter');
  await eventually(() => headings(page)).toContain('Ames, The Parson, line 7');

  editor.write({ 'tales/parson.txt': `A new opening.\n\n${PARSON}` });
  await page.getByRole('button', { name: 'Update' }).click();
  await page.getByText('Not counted: 1 match that you rejected.').waitFor();
  await page.getByRole('tab', { name: 'Most quoted' }).click();
  await page.getByRole('row', { name: /Proverbs 15\.1 / }).press('Enter');
  await eventually(() => headings(page)).toContain('Ames, The Parson, line 11');
  await editor.tidy();
});

test.each([
  ['homer', 'The source is empty'],
  ['ornus.tess', 'The source is in Latin and the target in English'],
])('%s as the source is refused in a sentence', async (source, sentence) => {
  await editor.execute('lectio.traceQuotations', { source, target: 'tales' });
  await (await editor.webview()).getByText(sentence).waitFor();
  await editor.tidy();
});
