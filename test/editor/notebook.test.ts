import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useEditor } from '../support/editor-suite';
import { POEMS, WAR } from '../support/poems';

const editor = useEditor({ files: POEMS });
const notebookText = () => readFileSync(join(editor.folder, '.lectio', 'notebook.json'), 'utf8');
const entries = () => JSON.parse(notebookText()).entries;
const eventually = (read) => expect.poll(read, { timeout: 20_000 });
const marks = () => editor.page.locator('.glyph-margin-widgets [class*="TextEditorDecorationType"]');

test('a hover and a margin mark show a parallel that stands out, and each can be turned off', async () => {
  await editor.open('war.tess');
  const hover = await editor.hover('trembles', /Possible parallels/);
  expect(await hover.innerText()).toContain('Elder, Voyage 1.3');
  expect(await marks().count()).toBe(0);
  await editor.palette('Lectio: Toggle Margin Marks');
  await marks().first().waitFor({ state: 'attached' });

  const hoverText = (line) =>
    editor.evaluate(async (vscode, at) => {
      const { uri } = vscode.window.activeTextEditor.document;
      const all = await vscode.commands.executeCommand('vscode.executeHoverProvider', uri, new vscode.Position(at, 20));
      return all.flatMap(({ contents }) => contents.map(({ value }) => value)).join();
    }, line);
  expect(await hoverText(3)).toContain('Possible parallels');
  expect(await hoverText(7)).not.toContain('Possible parallels');
  await editor.execute('lectio.toggleParallelsHover');
  expect(await hoverText(3)).not.toContain('Possible parallels');
  await editor.execute('lectio.toggleMarginMarks');
  await eventually(() => marks().count()).toBe(0);
  await editor.tidy();
});

test('a note accepts a result, and an empty one does not', async () => {
  await editor.open('war.tess', 'an ancient ash tree trembles on the plain');
  await editor.execute('lectio.findIntertexts');
  const row = (await editor.webview('.result')).locator('.result', { hasText: 'ridge' }).first();
  await row.locator('.citation').click();
  await row.getByRole('button', { name: 'Note' }).click();
  await editor.answer('');
  await row.getByRole('button', { name: 'Note' }).click();
  await editor.answer('The tree is *Magnus*.');
  await row.locator('.verdict', { hasText: 'accepted' }).waitFor();
  expect(entries()).toMatchObject([{ note: 'The tree is *Magnus*.', target: { locus: '1.4' } }]);
  await editor.execute('workbench.action.closePanel');
  await editor.tidy();
});

test('a saved parallel shows in hovers on both texts, and follows unsaved edits', async () => {
  await editor.open('voyage.tess');
  expect(await (await editor.hover('trembles', /In your notebook/)).innerText()).toContain('The tree is *Magnus*.');
  await editor.open('war.tess');
  await editor.execute('lectio.editText');
  await editor.evaluate((vscode) =>
    vscode.window.activeTextEditor.edit((edit) =>
      edit.insert(new vscode.Position(0, 0), '<war 1.0>\tA proem is added here\n'),
    ),
  );
  expect(await (await editor.hover('trembles', /In your notebook/)).innerText()).toContain('Elder, Voyage 1.3');
  await editor.execute('workbench.action.revertAndCloseActiveEditor');
  await editor.tidy();
});

test('passages in two languages are linked by hand, tagged, copied and exported', async () => {
  await editor.open('voyage.tess', 'farmers swing their axes');
  await editor.palette('Lectio: Link This Passage to Another');
  await editor.status('Linking Voyage 1.4').waitFor();
  await editor.open('ornus.tess', 'antiquam in montibus ornum');
  await editor.palette('Lectio: Link to the Marked Passage');
  await editor.notification('Voyage 1.4 ~ Aeneid 2.626').waitFor();

  await editor.execute('lectio.notebook.focus');
  await editor.rowMenu('1.4 ~ Aeneid 2.626', 'Set Tags');
  await editor.answer('simile, trees');
  await editor.treeItem('#simile #trees').click();
  await eventually(async () => (await editor.editors()).map(({ selected }) => selected)).toEqual([
    'farmers swing their axes',
    'antiquam in montibus ornum',
  ]);

  await editor.open('ornus.tess', 'veluti summis');
  await editor.execute('lectio.copyWithCitation');
  expect(await editor.evaluate((vscode) => vscode.env.clipboard.readText())).toBe(
    'veluti summis\n(Vergil, Aeneid 2.626)',
  );

  const path = join(editor.profile, 'links.xml');
  await editor.palette('Lectio: Export Notebook');
  await editor.pick('TEI');
  await editor.pick('Those tagged “trees”');
  expect(String(await editor.saveAs(path)).match(/<link /g)).toHaveLength(1);
  await editor.tidy();
});

test('an entry whose passage is rewritten is flagged, and re-attached in the renamed file', async () => {
  editor.write({
    'war.tess': WAR.replace('an ancient ash tree trembles on the plain', 'some lofty oak nods over fruitful fields'),
  });
  renameSync(join(editor.folder, 'war.tess'), join(editor.folder, 'civil-war.tess'));
  await editor.treeItem('To re-attach').waitFor();
  await editor.open('civil-war.tess', 'some lofty oak nods');
  await editor.rowMenu('War 1.4 ~ Voyage 1.3', 'Re-attach to the Selection');
  await editor.pick('lost');
  await editor.treeItem('To re-attach').waitFor({ state: 'detached' });
  expect(entries().find(({ note }) => note).target).toMatchObject({
    file: 'civil-war.tess',
    text: 'some lofty oak nods',
  });
});

test('a merge conflict is reported in the view', async () => {
  editor.write({ '.lectio/notebook.json': `<<<<<<< ours\n${notebookText()}=======\n>>>>>>> theirs\n` });
  await editor.page.getByText('has an unresolved merge conflict').waitFor();
});
