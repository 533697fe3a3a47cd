import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { filesOf, ordinaryWorks, writer } from '../support/changing-corpus';
import { useEditor } from '../support/editor-suite';

const pen = writer(5);
const lines = (year, words) => pen.text(year, words).replaceAll('. ', '.\n');
const text = `Opening ${lines(1920, 500)}\n\nForetelling ${lines(1951, 500)}\n`;
const works = [...ordinaryWorks(pen, () => 200), { id: 'mixed', title: 'Two Manners', year: 1935, text }];

const described = works.map((work) => ({
  ...work,
  citations: pen.below(40),
  venue: ['Gazette', 'Review'][pen.below(2)],
}));
// In the folder's own settings, which the command line reads too.
const editor = useEditor({ files: { ...filesOf(described), '.vscode/settings.json': '{"lectio.topics.count": 12}' } });

let landed;
const type = (words) => editor.execute('type', { text: words });

test('heat tells two manners apart, the jump finds the later one, and the hover explains and links', async () => {
  await editor.open('mixed.txt');
  await editor.palette('Lectio: Toggle Precocity Heat');
  await editor.status('Precocity by wording').waitFor();
  await editor.hover('Opening', /Far behind its time/);
  await editor.execute('lectio.nextPrecociousPassage');
  // The later manner begins in line 52, and the jump goes to a coloured sentence of it.
  landed = (await editor.editors())[0].line;
  expect(landed).toBeGreaterThanOrEqual(52);
  await editor.decorations().first().waitFor();
  await editor.select('Foretelling');
  const hover = await editor.hover('Foretelling', /Far ahead of its time/);
  expect(await hover.innerText()).toMatch(/Phrases that look forward: \w+.*\(.*later/);
  await hover.getByRole('link').last().click();
  await expect.poll(async () => (await editor.editors())[1]?.name).toMatch(/^work-/);
  await editor.tidy();
});

test('an edit greys its own passage and moves the others, and saving brings the heat back', async () => {
  await editor.open('mixed.txt', 'Opening');
  await editor.status('Precocity by wording').waitFor();
  await editor.execute('lectio.editText');
  await type('Rewritten\n\n\n');
  await editor.status('save to update').waitFor();
  await editor.hover('Rewritten', /has been edited/);
  await editor.execute('lectio.nextPrecociousPassage');
  expect((await editor.editors())[0].line).toBe(landed + 3);
  await editor.execute('workbench.action.files.save');
  await editor.select('Rewritten');
  await editor.hover('Rewritten', /behind its time/);
  await editor.execute('lectio.togglePrecocityHeat');
  await expect.poll(() => editor.decorations().count()).toBe(0);
  await editor.tidy();
});

test('heat outlasts a rename, and the death of the engine', async () => {
  const rename = (from, to) =>
    editor.evaluate(
      async (vscode, ...names) => {
        const edit = new vscode.WorkspaceEdit();
        edit.renameFile(...names.map((name) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name)));
        await vscode.workspace.applyEdit(edit);
      },
      from,
      to,
    );
  await editor.open('mixed.txt');
  await editor.execute('lectio.togglePrecocityHeat');
  await rename('mixed.txt', 'renamed.txt');
  await editor.open('renamed.txt', 'Foretelling');
  await editor.hover('Foretelling', /Far ahead of its time/);
  await editor.evaluate(() =>
    process
      ._getActiveHandles()
      .find(({ spawnargs }) => spawnargs?.some((argument) => argument.endsWith('engine.js')))
      .kill('SIGKILL'),
  );
  await editor.select('Rewritten');
  await editor.hover('Rewritten', /behind its time/);
  await editor.execute('lectio.togglePrecocityHeat');
  await rename('renamed.txt', 'mixed.txt');
  await expect.poll(() => readFileSync(join(editor.folder, 'metadata.csv'), 'utf8')).toContain('mixed.txt');
  await editor.tidy();
});

test('a text without a score says why', async () => {
  await editor.open('work-a.txt');
  await editor.execute('lectio.togglePrecocityHeat');
  await editor.notification('nothing by another author from before').waitFor();
  await editor.execute('lectio.togglePrecocityHeat');
  await editor.tidy();
});

test('the report ranks works and venues, and a passage of the profile opens', async () => {
  await editor.execute('lectio.showPrecocity');
  const page = await editor.webview('table');
  expect(await page.locator('tbody tr').first().innerText()).toContain('Two Manners');
  await page.getByRole('tab', { name: 'Authors and venues' }).click();
  await page.getByRole('cell', { name: 'Gazette' }).waitFor();
  await page.getByRole('tab', { name: 'Other evidence' }).click();
  await page.getByText('The date alone explains').waitFor();
  await page.getByRole('tab', { name: 'Works', exact: true }).click();
  await page.getByRole('button', { name: /^Foretelling/ }).click();
  await expect.poll(async () => (await editor.editors())[0]?.selected).toMatch(/^Foretelling/);
  await editor.tidy();
});

test('an outdated report is made anew, rather than set beside a tab of the newer corpus', async () => {
  await editor.execute('lectio.showPrecocity');
  const page = await editor.webview('table');
  await page.getByText('Of 139 works').waitFor();
  const added = { id: 'added', year: 1940, text: lines(1940, 200), citations: 1, venue: 'Courier' };
  editor.write({ 'added.txt': added.text, 'metadata.csv': filesOf([...described, added])['metadata.csv'] });
  await editor.indexed(144);
  await page.getByText('have changed since').waitFor();
  await page.getByRole('tab', { name: 'Authors and venues' }).click();
  await page.getByText('Of 140 works').waitFor();
  await page.getByRole('cell', { name: 'Courier' }).waitFor();
  await page.getByRole('tab', { name: 'Other evidence' }).click();
  await page.getByText('Among 140 works').waitFor();
  await editor.tidy();
});

test('a row whose work has gone brings an outdated report up to date', async () => {
  await editor.execute('lectio.showPrecocity');
  const page = await editor.webview('table');
  await page.getByText('Of 140 works').waitFor();
  const row = page.locator('tbody tr', { hasText: /work.[a-z]+/i }).nth(1);
  const file = `work-${/work.([a-z]+)/i.exec(await row.innerText())[1].toLowerCase()}.txt`;
  const saved = readFileSync(join(editor.folder, file));
  rmSync(join(editor.folder, file));
  await page.getByText('have changed since').waitFor();
  await row.click();
  await page.getByText('Of 139 works').waitFor();
  editor.write({ [file]: saved });
  await editor.indexed(144);
  await editor.tidy();
});

test('choosing another method changes the heat and an open report', async () => {
  await editor.execute('lectio.showPrecocity');
  const page = await editor.webview('table');
  await editor.palette('Lectio: Choose Precocity Method');
  await editor.pick('Themes');
  await page.getByText('Only against the nearest 5%').waitFor();
  await editor.open('mixed.txt');
  await editor.execute('lectio.togglePrecocityHeat');
  await editor.status('Precocity by themes').waitFor();
  await editor.execute('lectio.togglePrecocityHeat');
  await editor.tidy();
});

test('after an edit of two words, the command line gives the figures on the screen', async () => {
  await editor.execute('lectio.showPrecocity');
  const page = await editor.webview('table');
  editor.write({ 'work-bb.txt': `Two words. ${readFileSync(join(editor.folder, 'work-bb.txt'), 'utf8')}` });
  await page.getByRole('button', { name: 'Update' }).click();
  await page.getByText('since the themes were learned').waitFor();
  await page.getByText('CSV').first().click();
  const rows = parse(await editor.saveAs(join(editor.profile, 'works.csv')), { bom: true, columns: true });
  const env = { ...process.env, LECTIO_CACHE: join(editor.profile, 'cache') };
  const printed = execFileSync(process.execPath, ['dist/cli.js', 'precocity', editor.folder, '--json'], {
    env,
    stdio: 'pipe',
  });
  const scored = JSON.parse(String(printed)).documents.filter(({ rank }) => rank);
  expect(scored).toHaveLength(140);
  expect(rows.map((row) => [row.Id, Number(row.Precocity)])).toEqual(
    scored.map(({ id, precocity }) => [id, expect.closeTo(precocity, 5)]),
  );
  await editor.tidy();
});

test('passages go out, and perplexities computed elsewhere come back into the report', async () => {
  const path = join(editor.profile, 'passages.jsonl');
  await editor.palette('Lectio: Choose Precocity Method');
  await editor.pick('Export passages');
  const passages = String(await editor.saveAs(path))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const scores = passages.map(({ key, id }) => ({ key, past: id === 'added' ? 60 : 40 + pen.random(), future: 40 }));
  writeFileSync(path, scores.map((line) => JSON.stringify(line)).join('\n'));
  await editor.palette('Lectio: Choose Precocity Method');
  await editor.pick('by perplexities computed elsewhere');
  await editor.chooseFile(path);
  await editor.execute('lectio.showPrecocity');
  const page = await editor.webview('table');
  await page.getByText(/added by .* \(1940\) is furthest ahead/i).waitFor();
});
