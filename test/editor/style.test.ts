import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { useEditor } from '../support/editor-suite';
import { habitsOf, inventedCorpus, prose, yearOf } from '../support/styles';

const by = (author, words) => prose(habitsOf(author, yearOf(author)), words, 999);
const files = inventedCorpus();
const MARKUP = '=<img src=x>';
files['metadata.csv'] = files['metadata.csv'].replace('Book 1 of Abel', MARKUP);
const editor = useEditor({ files: { ...files, 'joint.txt': `${by(1, 3000)}Here begins the second.\n${by(7, 3000)}` } });

async function saved(button, name) {
  await button.click();
  return editor.saveAs(join(editor.profile, name));
}

it('shows a pair’s words from the heat map, and opens their lines in that pair', async () => {
  await editor.palette('Lectio: Show Style');
  const page = await editor.webview('.drawing image.pickable');
  await page
    .locator('image.pickable')
    .click({ position: { x: 3, y: 3 + (await page.locator('image.pickable').boundingBox()).height * 0.95 } });
  await page.getByRole('heading', { name: /^Lark.* and Abel/ }).waitFor();
  await page.getByRole('button', { name: 'change' }).last().click();
  await editor.pick('Crane');
  await page.getByRole('heading', { name: /^Lark.* and Crane/ }).waitFor();
  const word = page.locator('.pair td button').first();
  const text = await word.textContent();
  await word.click();
  const lines = await editor.webview('mark');
  await lines.locator('mark', { hasText: text }).first().waitFor();
  expect(await lines.locator('table').first().innerText()).not.toMatch(/Abel|Birch/);
  await editor.tidy();
});

it('sorts, filters and exports, keeping text as text and carrying the provenance', async () => {
  await editor.palette('Lectio: Show Style');
  const page = await editor.webview('[role=tablist]');
  const shown = page.locator('[role=tabpanel]:not([hidden])');
  await page.getByRole('tab', { name: 'Time' }).click();
  await shown.getByText('Authors write like their contemporaries').waitFor();
  expect(String(await saved(shown.getByText('SVG').first(), 'gaps.svg'))).toMatch(/^<svg.*Made with Lectio.*<\/svg>$/s);
  expect(String((await saved(shown.getByText('PNG').first(), 'gaps.png')).subarray(1, 4))).toBe('PNG');

  await page.getByRole('tab', { name: 'Nearest works' }).click();
  await shown.getByText(/36 works whose author has another/).waitFor();
  await shown.getByRole('button', { name: 'Year' }).click();
  await shown.locator('tbody tr').first().press('Enter');
  await shown.getByRole('heading', { name: /^Lark: Book/ }).waitFor();
  await shown.getByRole('textbox', { name: /Filter Each work/ }).fill('ABEL');
  const rows = parse(await saved(shown.getByText('CSV').last(), 'works.csv'), { bom: true, columns: true });
  expect(rows.map(({ Work }) => Work)).toEqual([`'${MARKUP}`, 'Book 2 of Abel', 'Book 3 of Abel']);
  expect(rows[0].Provenance).toMatch(/seed 1.*Delta: decorrelated.*ABEL/);

  const report = String(await saved(page.getByText('Save report'), 'style.html'));
  for (const part of [
    'Who is nearest to whom',
    'Family tree of styles',
    'Map of styles',
    'Made with Lectio',
    '&lt;img src=x&gt;',
  ])
    expect(report).toContain(part);
  expect(report).not.toMatch(/<script|<img|<vscode-/);
});

it('opens a text from a leaf of the tree', async () => {
  const page = await editor.webview('[role=tablist]');
  await page.getByRole('tab', { name: 'Tree' }).click();
  const leaf = page.locator('.pickable > text', { hasText: 'Book 2 of Crane' }).first();
  await leaf.hover();
  await page.getByText('Book 2 of Crane (1740)').waitFor();
  await leaf.click();
  await expect.poll(async () => (await editor.editors()).map(({ name }) => name)).toEqual(['Crane-1.txt']);
});

it.each(['Tree', 'Map'])('opens a text from the %s by keyboard', async (name) => {
  await editor.tidy();
  await editor.palette('Lectio: Show Style');
  const page = await editor.webview('[role=tablist]');
  await page.getByRole('tab', { name }).click();
  const drawing = page.locator('[role=tabpanel]:not([hidden]) .drawing[tabindex]');
  await editor.pointByKey(drawing, 'ArrowDown');
  await drawing.press('Enter');
  await expect.poll(async () => (await editor.editors()).map((shown) => shown.name).join()).toMatch(/^\w+(-\d)?\.txt$/);
});

it('says when the report is out of date', async () => {
  const page = await editor.webview('[role=tablist]');
  expect(await page.locator('.stale').isVisible()).toBe(false);
  editor.write({ 'more.txt': by(3, 500) });
  await page.locator('.stale').getByText('Update').click();
  await page.getByText('38 works in English').waitFor();
  expect(await page.locator('.stale').isVisible()).toBe(false);
  await editor.tidy();
});

it('tells whom a file sounds like, even after a rename, and that a few words are too few', async () => {
  await editor.open('Finch-1.txt');
  await editor.palette('Lectio: Who Does This Sound Like?');
  const page = await editor.webview('.verdict');
  expect(await page.locator('.verdict').textContent()).toContain('most like Finch');
  await editor.evaluate(async (vscode) => {
    const [{ uri }] = vscode.workspace.workspaceFolders;
    const edit = new vscode.WorkspaceEdit();
    edit.renameFile(vscode.Uri.joinPath(uri, 'Finch-1.txt'), vscode.Uri.joinPath(uri, 'renamed.txt'));
    await vscode.workspace.applyEdit(edit);
  });
  await page.locator('.stale').getByText('Update').click();
  await page.locator('.verdict', { hasText: 'most like Finch' }).waitFor();
  await editor.open('joint.txt', 'Here begins');
  await editor.palette('Lectio: Who Does This Sound Like?');
  await page.getByText('Too short to tell').waitFor();
  await editor.tidy();
});

it('leads to the place where another hand begins, marks it, and follows the cursor', async () => {
  await editor.open('joint.txt');
  await editor.palette('Lectio: Show Style Along the Text');
  const page = await editor.webview('td button');
  await page.getByText('like Birch before, and like Heath after').waitFor();
  await page.locator('td button').first().click();
  await expect.poll(async () => Math.abs((await editor.editors())[0].line - 301)).toBeLessThan(25);
  await editor.decorations().first().waitFor();
  await page.locator('line.cursor[transform]').first().waitFor({ state: 'attached' });
});
