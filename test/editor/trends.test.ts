import { execFileSync } from 'node:child_process';
import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { useEditor } from '../support/editor-suite';
import { themedFiles } from '../support/themes';

const citations = Array.from({ length: 30 }, (_, i) => `${1850 + i},${i + ((i * 7) % 5)}\n`).join('');
const editor = useEditor({
  files: { ...themedFiles(), 'citations.csv': `year,citations\n${citations}` },
  settings: { 'lectio.topics.count': 5 },
});

async function openTrends() {
  await editor.tidy();
  await editor.palette('Lectio: Show Trends');
  return editor.webview('table');
}

async function saved(button, ending) {
  await button.click();
  return editor.saveAs(join(editor.profile, `export.${ending}`));
}

test('a click on the chart lists the passages of a year, and they open in the editor', async () => {
  const page = await openTrends();
  expect(await page.locator('.summary').innerText()).toMatch(/^1 of 5 topics has emerged in 87 works of 1850–1879: “/);
  expect(await page.getByRole('columnheader', { name: 'τ' }).count()).toBe(0);
  expect(await page.getByRole('tab', { name: 'Citations' }).count()).toBe(0);
  expect(await page.locator('tbody tr').first().innerText()).toMatch(/Emerging steadily/);
  const lastYear = page.locator('.drawing circle').last();
  await lastYear.hover({ force: true });
  await page.locator('.drawing.pickable').waitFor();
  await lastYear.click({ force: true });
  await page.locator('.passages h3', { hasText: 'in 1879 (3 works)' }).waitFor();
  await page.locator('.passages li .link').first().click();
  await expect
    .poll(() => editor.editors())
    .toMatchObject([{ name: expect.stringMatching(/1879/), selected: expect.stringMatching(/railway|engine/) }]);
});

test('a name follows its topic when the topics are learnt again', async () => {
  const page = await openTrends();
  const field = page.getByRole('textbox', { name: 'Your name for this topic' });
  await field.fill('<b>Iron roads</b>');
  await field.press('Enter');
  await page.locator('tbody strong', { hasText: '<b>Iron roads</b>' }).waitFor();

  editor.write({ 'WriterD_Tale_1879.txt': 'The engine and the signal were at the station, and so was the train.' });
  await page.getByText('Learn the topics again').click();
  await page.getByText('Learn the topics again').waitFor({ state: 'detached' });
  await page.locator('tr', { hasText: 'Emerging' }).locator('strong', { hasText: 'Iron roads' }).waitFor();
});

test('after an edit and a rename, the screen and the command line have the same topics, names and figures', async () => {
  const page = await openTrends();
  await page.getByRole('tab', { name: 'Words' }).click();
  await page.getByRole('textbox', { name: 'Words or phrases' }).fill('zeppelin');
  await editor.page.keyboard.press('Enter');
  await page.getByText('In none of the dated texts').waitFor();

  const [edited, renamed] = ['WriterA_Tale_1870.txt', 'WriterB_Tale_1870.txt'].map((name) => join(editor.folder, name));
  editor.write({ 'WriterA_Tale_1870.txt': `${readFileSync(edited, 'utf8')} Zeppelin engine.` });
  renameSync(renamed, renamed.replace('Tale', 'Yarn'));
  await page.getByText('zeppelin (1)').waitFor();
  await page.getByText('Learn the topics again').waitFor();

  const env = { ...process.env, LECTIO_CACHE: join(editor.profile, 'cache') };
  const args = ['dist/cli.js', 'trends', editor.folder, '--topics', '5', '--json'];
  const { topics, order, stale, model } = JSON.parse(execFileSync(process.execPath, args, { env, stdio: 'pipe' }));
  expect([stale, topics[order[0]].name]).toEqual([true, '<b>Iron roads</b>']);
  await page.getByRole('tab', { name: 'Topics', exact: true }).click();
  const csv = String(await saved(page.locator('.caption:visible', { hasText: /^\s*Topics/ }).getByText('CSV'), 'csv'));
  expect(csv).toContain(model);
  const shown = parse(csv, { columns: true, bom: true, comment: '#', relax_column_count: true }).slice(0, 5);
  expect(shown.map((row) => [Number(row.Number), row.Verdict, Number(row.τ)])).toEqual(
    order.map((id) => [id, topics[id].verdictText, expect.closeTo(topics[id].tau, 3)]),
  );
});

test('an edit to the stop words reaches the open report, and undoing it brings the old topics back', async () => {
  const page = await openTrends();
  const steam = page.locator('.about').getByText('steam', { exact: true });
  await steam.waitFor();
  editor.write({ '.lectio/stop-words.en.txt': 'the\nand\nsteam\n' });
  await page.locator('.about', { hasText: 'engine', hasNotText: 'steam' }).waitFor();
  await page.locator('tbody strong', { hasText: 'Iron roads' }).waitFor();
  rmSync(join(editor.folder, '.lectio/stop-words.en.txt'));
  await steam.waitFor();
  await page.getByText('Learn the topics again').waitFor();
});

test('words and citations are charted, and the report is saved with its method', async () => {
  const page = await openTrends();
  await page.getByRole('tab', { name: 'Words' }).click();
  const field = page.getByRole('textbox', { name: 'Words or phrases' });
  await field.fill('anchor');
  await field.press('Enter');
  await page.getByText('“anchor” is declining').waitFor();

  await page.getByText('Compare with citations…').click();
  await editor.pick('citations.csv');
  await page.getByText('The topic is not shown to lead').waitFor();

  const report = await saved(page.getByText('Save report…'), 'html');
  expect(String(report)).toMatch(/Emerging[^]*Lead and lag[^]*Mann–Kendall[^]*topics: 5/);
  const chart = page.locator('figure', { hasText: 'against citations' });
  expect(String(await saved(chart.getByText('SVG'), 'svg'))).toMatch(/^<svg[^]*citations \(bars\)/);
  const png = await saved(chart.getByText('PNG'), 'png');
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
});

test('a word’s point leads to the lines of its own year and forms', async () => {
  const page = await openTrends();
  await page.getByRole('tab', { name: 'Words' }).click();
  const field = page.getByRole('textbox', { name: 'Words or phrases' });
  await field.fill('{anchors}');
  await field.press('Enter');
  await page.getByText('“{anchors}” is declining').waitFor();
  const firstYear = page.locator('.drawing:visible circle').first();
  await firstYear.hover({ force: true });
  await page.locator('.drawing.pickable').waitFor();
  await firstYear.click({ force: true });
  const lines = await editor.webview('table.lines');
  const expected = Object.entries(themedFiles()).flatMap(
    ([file, text]) => (/1850/.test(file) && text.match(/anchor/g)) || [],
  );
  expect(await lines.locator('.summary').innerText()).toMatch(
    new RegExp(`^${expected.length} occurrences.*Only in 1850`),
  );
});

test('a selection leads to its theme’s course', async () => {
  await editor.open('WriterA_Tale_1850.txt');
  await editor.execute('editor.action.selectAll');
  await editor.palette('Lectio: Show Themes of Selection');
  await editor.pick('anchor');
  const page = await editor.webview('table');
  await page.locator('.finding:visible', { hasText: 'is declining' }).waitFor();
});

test('with too few dates, the panel says what to do', async () => {
  await editor.configure('lectio.subcorpus', ['year<1852']);
  await editor.palette('Lectio: Show Trends');
  const page = await editor.webview('.notice');
  expect(await page.locator('.notice').innerText()).toMatch(/at least 4 different years, and these have 2/);
});
