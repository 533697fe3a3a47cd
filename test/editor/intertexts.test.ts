import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useEditor } from '../support/editor-suite';
import { OAKS } from '../support/oaks';

const editor = useEditor({ files: OAKS });

const results = () => editor.webview('.intertexts');
const textsOf = async (selector) => (await results()).locator(selector).allTextContents();
const works = async () =>
  [...new Set((await textsOf('.citation')).map((text) => text.replace(/ [\d.–]+$/, '')))].sort();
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

test('searches a selection from the context menu, and dates each result', async () => {
  await editor.open('lucan.tess');
  await editor.select('Qualis', 'colitur.');
  await editor.contextMenu('sublimis', 'Find Intertexts');
  await expect.poll(works).toEqual(['Aeneid', 'Fragmentum', 'Silva <b>Nova</b>']);
  expect(await textsOf('.target h3')).toEqual(['Bellum Civile 1.136–143']);
  expect(await (await row('Aeneid')).textContent()).toContain('Vergil · 19 BCE · earlier');
  expect(await (await row('Silva')).textContent()).toContain('later');
  expect(await textsOf('.undated .citation')).toContainEqual(expect.stringContaining('Fragmentum'));
  expect(await textsOf('.dated .citation')).not.toContainEqual(expect.stringContaining('Fragmentum'));
});

test('opens a source beside the target, with the linking words marked in both', async () => {
  await (await row('quercum')).locator('.citation').click();
  await expect
    .poll(editor.editors)
    .toMatchObject([
      { name: 'lucan.tess' },
      { name: 'vergil.tess', selected: expect.stringContaining('robore quercum') },
    ]);
  expect(await textsOf('[aria-current=true] mark')).toContain('quercum');
  expect(await textsOf('.target mark')).toContain('quercus');
  await expect.poll(() => underlined(1)).toContain('quercus');
  await expect.poll(() => underlined(2)).toContain('quercum');
});

test('shades the other matches of the chosen source', async () => {
  await (await row(/Aeneid [12]\./)).locator('.citation').click();
  await expect.poll(async () => (await editor.editors())[1].selected).not.toContain('quercum');
  await editor.execute('workbench.action.focusSecondEditorGroup');
  await editor.select('Tartara');
  const backgrounds = () =>
    editor.decorations(2).evaluateAll((all) => all.map((each) => getComputedStyle(each).backgroundColor));
  await expect.poll(backgrounds).toContainEqual(expect.stringContaining('56, 148, 230'));
});

test('keeps a result in the notebook', async () => {
  await (await results()).locator('[aria-current=true]').getByRole('button', { name: 'Accept' }).click();
  await expect.poll(() => textsOf('[aria-current=true] .verdict')).toEqual(['accepted']);
});

test('saves the results as a table that says how they were made', async () => {
  const path = join(editor.profile, 'results.csv');
  await (await results()).getByText('Save as CSV').click();
  await editor.saveAs(path);
  await expect.poll(() => readFileSync(path, 'utf8')).toMatch(/Bellum Civile 1\.136–143,Aeneid 4\.44/);
  expect(readFileSync(path, 'utf8')).toContain('scope: All other works');
});

test('looks in earlier works, chosen works, chosen books or the same work', async () => {
  await lookIn('Earlier works');
  await expect.poll(works).toEqual(['Aeneid', 'Fragmentum']);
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
  await lookIn('All other works');
});

test('takes the line at the cursor, unsaved edits and all, and holds to it through later edits', async () => {
  await editor.open('lucan.tess', 'Credere fortunae');
  await editor.page.keyboard.type('Moenia Romae');
  await editor.page.keyboard.press('ControlOrMeta+k');
  await editor.page.keyboard.press('i');
  await expect.poll(() => textsOf('.target .passage')).toEqual(['Moenia Romae. Stat magni nominis umbra:']);
  await editor.open('lucan.tess', 'Moenia Romae');
  await editor.page.keyboard.type('Nihil');
  await (await results()).getByRole('button', { name: 'Words' }).click();
  await expect.poll(async () => (await textsOf('.result .passage')).join()).toContain('moenia Romae');
  expect(await textsOf('.target .passage')).toEqual(['Moenia Romae. Stat magni nominis umbra:']);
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
  await editor.open('lucan.tess', '<luc. 1.140>');
  await editor.palette('Lectio: Find Intertexts');
  await expect.poll(() => textsOf('.notice')).toEqual([expect.stringContaining('no words here')]);
});
