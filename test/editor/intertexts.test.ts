import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lectio } from '../support/corpus';
import { useEditor } from '../support/editor-suite';
import { OAKS } from '../support/oaks';

const editor = useEditor({ files: OAKS });

const results = () => editor.webview('.intertexts');
const textsOf = async (selector) => (await results()).locator(selector).allTextContents();
const works = async (group = '') =>
  [...new Set((await textsOf(`${group} .citation`)).map((text) => text.replace(/ [\d.–]+$/, '')))].sort();
const row = async (citation) => (await results()).locator('.result', { hasText: citation }).first();
async function lookIn(choice) {
  await (await results()).locator('.scope button').click();
  await editor.pick(choice);
}
async function tick(item) {
  await editor.pick(item);
  await editor.page.getByRole('button', { name: 'OK', exact: true }).click();
}
const underlined = async (column) => {
  const group = editor.page.locator('.editor-group-container').nth(column - 1);
  return group.locator('.view-line [class*="TextEditorDecorationType"]').allTextContents();
};

test('searches a selection from the context menu, and lists sources, the same work and reception apart', async () => {
  await editor.open('lucan.tess');
  await editor.select('Qualis', 'Caesare tantum');
  await editor.contextMenu('sublimis', 'Find Intertexts');
  await expect.poll(works).toEqual(expect.arrayContaining(['Aeneid', 'Fragmentum', 'Silva <b>Nova</b>']));
  await (await results()).locator('[data-complete=true]').waitFor();
  expect(await textsOf('.target h3')).toEqual(['Bellum Civile 1.136–143']);
  expect(await (await row('Aeneid')).textContent()).toContain('Vergil · 19 BCE');
  expect(await works('.sources')).toEqual(['Aeneid']);
  expect(await works('.reception')).toEqual(['Silva <b>Nova</b>']);
  expect(await works('.unordered')).toEqual(['Fragmentum']);
  expect((await textsOf('nav .link')).join()).toMatch(/^Sources \d.*Same work \d.*Reception \d.*Order unknown \d/s);
  const json = lectio(
    'intertexts',
    editor.folder,
    '--file',
    'lucan.tess',
    '--at',
    '1.136-143',
    '--top',
    '10',
    '--json',
  );
  expect(await textsOf('.citation')).toEqual(json.json().results.map(({ citation }) => citation));
});

test('opens a source beside the target, with the linking words marked in both', async () => {
  await (await row('nutat')).locator('.citation').click();
  await expect
    .poll(editor.editors)
    .toMatchObject([{ name: 'lucan.tess' }, { name: 'vergil.tess', selected: expect.stringContaining('nutat') }]);
  expect(await textsOf('[aria-current=true] mark')).toContain('nutat');
  expect(await textsOf('.target mark')).toContain('nutet');
  await expect.poll(() => underlined(1)).toContain('nutet');
  await expect.poll(() => underlined(2)).toContain('nutat');
});

test('shades the other matches of the chosen source', async () => {
  await (await row(/Aeneid 1\./)).locator('.citation').click();
  await expect.poll(async () => (await editor.editors())[1].selected).not.toContain('nutat');
  await editor.execute('workbench.action.focusSecondEditorGroup');
  await editor.select('Tartara');
  const backgrounds = () =>
    editor.decorations(2).evaluateAll((all) => all.map((each) => getComputedStyle(each).backgroundColor));
  await expect.poll(backgrounds).toContainEqual(expect.stringContaining('56, 148, 230'));
});

test('locks the source that it has opened, until one click', async () => {
  const text = () => editor.evaluate((vscode) => vscode.window.activeTextEditor.document.getText());
  await editor.page.getByRole('button', { name: 'Edit This Text' }).waitFor();
  await editor.page.keyboard.press('Space');
  await editor.page
    .getByText(/read-only/)
    .first()
    .waitFor();
  expect(await text()).toBe(OAKS['vergil.tess']);
  await editor.page.getByRole('button', { name: 'Edit This Text' }).click();
  await editor.page.getByRole('button', { name: 'Edit This Text' }).waitFor({ state: 'detached' });
  await editor.execute('workbench.action.focusSecondEditorGroup');
  await editor.page.keyboard.press('Space');
  await expect.poll(text).not.toContain('Tartara');
  await editor.execute('workbench.action.files.revert');
});

test('keeps a result in the notebook', async () => {
  await (await results()).locator('[aria-current=true]').getByRole('button', { name: 'Accept' }).click();
  await expect.poll(() => textsOf('[aria-current=true] .verdict')).toEqual(['accepted']);
});

test('keeps the keyboard in the list after a note', async () => {
  const chosen = async () => (await textsOf('[aria-current=true] .citation'))[0];
  const noted = await chosen();
  await (await results()).locator('[aria-current=true] .citation').click();
  await editor.page.keyboard.press('n');
  await editor.answer('Compare the storm.');
  const hasFocus = (row) => row.ownerDocument.hasFocus() && row.matches(':focus');
  await expect.poll(async () => (await results()).locator('[aria-current=true]').evaluate(hasFocus)).toBe(true);
  await editor.page.keyboard.press('End');
  await expect.poll(chosen).not.toBe(noted);
});

test('saves the results as a table that says how they were made', async () => {
  const path = join(editor.profile, 'results.csv');
  await (await results()).getByText('Save as CSV').click();
  await editor.saveAs(path);
  await expect.poll(() => readFileSync(path, 'utf8')).toMatch(/Bellum Civile 1\.136–143,Aeneid 4\.44/);
  expect(readFileSync(path, 'utf8')).toContain('scope: All works');
});

test('looks in earlier works, chosen works, chosen books or the same work', async () => {
  await lookIn('Earlier works');
  await expect.poll(works).toEqual(['Aeneid']);
  await lookIn('Chosen works');
  await tick('Fragmentum');
  await expect.poll(works).toEqual(['Fragmentum']);
  await lookIn('The same work');
  await expect.poll(works).toEqual(['Bellum Civile']);
  expect((await textsOf('.result .passage')).join()).not.toContain('frugifero');
  await lookIn('Chosen books');
  await editor.pick('Aeneid');
  await tick('Book 4');
  await expect.poll(works).toEqual(['Aeneid']);
  expect((await textsOf('.citation')).filter((citation) => !citation.startsWith('Aeneid 4.'))).toEqual([]);
  await lookIn('All works');
});

test('gives each line its parallels, to be judged by keyboard and exported as an apparatus', async () => {
  await (await results()).getByRole('button', { name: 'Line by line' }).click();
  const line = (await editor.webview('.by-line .result')).locator('section', { hasText: '1.136' }).first();
  await line.locator('.result', { hasText: 'stabat' }).first().locator('.citation').click();
  await editor.page.keyboard.press('a');
  await line.locator('.verdict', { hasText: 'accepted' }).first().waitFor();
  await (await results()).getByText('Export apparatus').click();
  await editor.pick('Markdown');
  await editor.pick('The accepted parallels');
  const markdown = String(await editor.saveAs(join(editor.profile, 'apparatus.md')));
  expect(markdown).toContain('**1.136** Qualis frugifero quercus sublimis in agro,');
  expect(markdown).toMatch(/Reception: Nemo, Silva.* 1\.1.* \*stabat frugifero quercus/);
});

test('follows its passages through edits, saved or not, and through a rename', async () => {
  const LINES = '<x 0.1>\tpraefatio nova\n'.repeat(5);
  await editor.open('lucan.tess', 'Tot circum silvae firmo se robore tollant');
  await editor.execute('lectio.findIntertexts');
  const oak = (await editor.webview('.sources .result')).locator('.result', { hasText: 'robore quercum' }).first();
  await oak.locator('.citation').click();
  await expect.poll(() => underlined(2)).toContain('robore');

  editor.write({ 'lucan.tess': LINES + OAKS['lucan.tess'] });
  await (await results()).getByText('The texts have changed').waitFor();
  await editor.evaluate(async (vscode, lines) => {
    const source = vscode.window.visibleTextEditors.find(({ viewColumn }) => viewColumn === 2);
    await source.edit((edit) => edit.insert(new vscode.Position(0, 0), lines));
    source.selection = new vscode.Selection(0, 0, 0, 0);
  }, LINES);
  await oak.locator('.citation').click();
  await expect.poll(async () => (await editor.editors())[1].selected).toMatch(/^ac velut annoso|robore quercum/);
  await expect.poll(() => underlined(1)).toContain('robore');
  await expect.poll(() => underlined(2)).toContain('robore');

  renameSync(join(editor.folder, 'lucan.tess'), join(editor.folder, 'pharsalia.tess'));
  await editor.tidy();
  await editor.evaluate(async (vscode) => {
    const isListed = async () =>
      (await vscode.commands.executeCommand('lectio.followPlace', { file: 'pharsalia.tess' })) !== null;
    while (!(await isListed())) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  await (await results()).getByRole('button', { name: 'Search again' }).click();
  await (await results()).getByRole('button', { name: 'Search again' }).waitFor({ state: 'detached' });
  await oak.locator('.citation').click();
  await oak.getByRole('button', { name: 'Reject' }).click();
  await oak.locator('.verdict', { hasText: 'rejected' }).waitFor();
  await (await results()).locator('.target .link').click();
  await expect
    .poll(editor.editors)
    .toContainEqual(
      expect.objectContaining({ name: 'pharsalia.tess', selected: 'Tot circum silvae firmo se robore tollant,' }),
    );
  await editor.execute('lectio.editText');
});

test('takes the line at the cursor, unsaved edits and all, and searches it again as it then reads', async () => {
  await editor.open('pharsalia.tess', 'Credere fortunae');
  await editor.page.keyboard.type('Moenia Romae');
  await editor.page.keyboard.press('ControlOrMeta+k');
  await editor.page.keyboard.press('i');
  await expect.poll(() => textsOf('.target .passage')).toEqual(['Moenia Romae. Stat magni nominis umbra:']);
  await expect.poll(async () => (await textsOf('.result .passage')).join()).toContain('moenia Romae');
  await editor.open('pharsalia.tess', 'Moenia');
  await editor.page.keyboard.type('Nihil');
  await (await results()).getByRole('button', { name: 'Words' }).click();
  await expect.poll(() => textsOf('.target .passage')).toEqual(['Nihil Romae. Stat magni nominis umbra:']);
  await editor.tidy();
});

test('searches typed text, and a text that was never saved', async () => {
  await editor.palette('Lectio: Find Intertexts for Typed Text');
  await editor.answer('arma virumque cano');
  await expect.poll(async () => (await textsOf('.citation'))[0]).toMatch(/^Aeneid 1\.1\b/);
  await editor.execute('workbench.action.files.newUntitledFile');
  await editor.page.keyboard.type('et tremefacta comam concusso vertice nutat');
  await editor.palette('Lectio: Find Intertexts');
  await expect.poll(async () => (await textsOf('.result .passage'))[0]).toContain('tremefacta');
});

test('says so where there are no words to search for', async () => {
  await editor.open('pharsalia.tess', '<luc. 1.140>');
  await editor.palette('Lectio: Find Intertexts');
  await expect.poll(() => textsOf('.notice')).toEqual([expect.stringContaining('no words here')]);
});
