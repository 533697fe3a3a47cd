import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { useEditor } from '../support/editor-suite';

const TEI = `<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt><title>The 100% Ferry?</title>
</titleStmt></fileDesc></teiHeader><text><body><p>The ferryman <hi>waited</hi> by the river until dark.</p></body></text></TEI>`;
const DOCX = zipSync({
  'word/document.xml': strToU8(
    `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>
    <w:p><w:r><w:t>The miller came down to the bridge at noon.</w:t></w:r></w:p></w:body></w:document>`,
  ),
});

const editor = useEditor({
  indexed: false,
  workspace: '../both.code-workspace',
  files: {
    '../both.code-workspace': JSON.stringify({ folders: [{ path: 'texts' }, { path: 'shelf' }] }),
    '../shelf/.keep': '',
    'package.json': '{}',
    'main.js': '',
    'notes.txt': 'The harvest was late that year.\n',
  },
});

const enginePids = () =>
  editor.evaluate(() =>
    process
      ._getActiveHandles()
      .filter(({ spawnargs }) => spawnargs?.some((argument) => argument.endsWith('engine.js')))
      .map(({ pid }) => pid),
  );
const shownText = () => editor.evaluate((vscode) => vscode.window.activeTextEditor?.document.getText());
const problems = () =>
  editor.evaluate((vscode) =>
    vscode.languages
      .getDiagnostics()
      .filter(([, all]) => all.some(({ source }) => source === 'Lectio'))
      .map(([uri]) => uri.path.split('/').at(-1)),
  );

test('stays idle in a folder of source code until asked', async () => {
  await editor.open('notes.txt');
  await editor.evaluate(async (vscode) => {
    const { uri } = vscode.window.activeTextEditor.document;
    await vscode.commands.executeCommand('vscode.executeHoverProvider', uri, new vscode.Position(0, 6));
    await vscode.commands.executeCommand('vscode.executeCodeLensProvider', uri);
  });
  expect(await enginePids()).toEqual([]);
  await editor.palette('Lectio: Index This Folder');
  await editor.indexed(1);
});

test('follows new, edited, renamed, excluded and deleted files', async () => {
  const tooltip = () => editor.status('Lectio:').getAttribute('aria-label');
  editor.write({ 'more/a.txt': 'One two three.\n' });
  await expect.poll(tooltip).toMatch(/2 works.*9 words/);
  editor.write({ 'more/a.txt': 'One two three four.\n' });
  await expect.poll(tooltip).toMatch(/2 works.*10 words/);
  await editor.configure('files.exclude', { hidden: true });
  renameSync(join(editor.folder, 'more'), join(editor.folder, 'hidden'));
  await editor.indexed(1);
  await editor.configure('files.exclude', undefined);
  await editor.indexed(2);
  rmSync(join(editor.folder, 'hidden'), { recursive: true });
  await editor.indexed(1);
});

test('starts a new engine when the old one is killed', async () => {
  const [killed] = await enginePids();
  await editor.evaluate((_, pid) => process.kill(pid, 'SIGKILL'), killed);
  await expect.poll(enginePids).toEqual([expect.toSatisfy((pid) => pid !== killed)]);
  editor.write({ 'ferry.xml': TEI, 'mill.docx': DOCX });
  await editor.indexed(3);
});

test('lists a file that cannot be read under Problems until it is gone', async () => {
  editor.write({ 'broken.epub': 'not a book' });
  await expect.poll(problems).toEqual(['broken.epub']);
  rmSync(join(editor.folder, 'broken.epub'));
  await expect.poll(problems).toEqual([]);
});

test('leads from markup to a reading view that follows the file', async () => {
  await editor.open('ferry.xml');
  await editor.page.getByRole('button', { name: 'Open in Lectio’s reading view' }).click();
  await expect.poll(shownText).toContain('The ferryman waited by the river until dark.');
  expect(await editor.editors()).toMatchObject([{ name: 'The 100% Ferry?', scheme: 'lectio' }]);
  expect(await editor.evaluate((vscode) => vscode.window.activeTextEditor.document.languageId)).toBe('lectio-reading');
  editor.write({ 'ferry.xml': TEI.replace('dark', 'dawn') });
  await expect.poll(shownText).toContain('until dawn');

  editor.write({ 'ferry.xml': TEI.replace('<p>', '<p>First came the mist.</p><p>') });
  await expect.poll(shownText).toContain('First came the mist.');
  renameSync(join(editor.folder, 'ferry.xml'), join(editor.folder, 'river.xml'));
  await editor.treeItem('river.xml').waitFor();
  await editor.execute('lectio.index');
  await editor.select('The ferryman');
  await editor.execute('lectio.copyWithCitation');
  expect(await editor.evaluate((vscode) => vscode.env.clipboard.readText())).toMatch(/^The ferryman\n.*para\. 2/);
  await expect.poll(editor.citations).toContain('para. 2');
});

test('opens a Word file in the reading view instead of as bytes', async () => {
  await editor.tidy();
  await editor.treeItem('mill.docx').click();
  await expect.poll(shownText).toContain('The miller came down');
  await expect.poll(() => editor.page.getByRole('tab', { name: 'mill' }).count()).toBe(1);
});

test('finds and opens a text in a second folder of the workspace', async () => {
  await editor.tidy();
  editor.write({ '../shelf/diary.txt': 'The harvest was late, and the barns stood empty that year.\n' });
  await editor.indexed(4);
  await editor.open('notes.txt');
  await editor.execute('lectio.findIntertexts');
  await (await editor.webview('.result')).locator('.result', { hasText: 'barns' }).click();
  await expect.poll(editor.editors).toMatchObject([{ name: 'notes.txt' }, { name: 'diary.txt' }]);
});

test('opens no place outside the folder', async () => {
  await editor.tidy();
  editor.write({ '../outside.txt': 'Private.\n' });
  await editor.execute('lectio.openPlace', { id: '', key: '', view: 'file', file: '../outside.txt' });
  await editor.notification('is not in the open folder').waitFor();
  expect(await editor.editors()).toEqual([]);
});

/** The titles of Lectio's commands that the palette offers for some words. */
async function offered(words: string) {
  await editor.execute('workbench.action.quickOpen', `>Lectio: ${words}`);
  const rows = editor.page.locator('.quick-input-list .label-name:visible');
  await rows.first().waitFor();
  const titles = await rows.allTextContents();
  await editor.page.keyboard.press('Escape');
  return titles.filter((title) => title.startsWith('Lectio: ') && title.includes(words));
}

test('the palette offers a command once the corpus has what it needs', async () => {
  await editor.open('notes.txt');
  expect(await offered('Precocity')).toEqual(['Lectio: Show Precocity Report']);
  expect(await offered('Latin')).toEqual([]);
  expect(await offered('Export')).toEqual([]);
  editor.write({ 'arma.txt': 'Arma virumque cano.\n', 'metadata.csv': 'file,year,language\narma.txt,19 BCE,Latin\n' });
  await expect.poll(() => offered('Precocity')).toContain('Lectio: Toggle Precocity Heat');
  expect(await offered('Latin')).toEqual(['Lectio: Choose Latin Lexicon…']);
});

test('a folder with nothing readable says why, and offers no report', async () => {
  await editor.tidy();
  editor.write({ 'thesis.doc': 'An old Word file.' });
  await editor.configure('files.exclude', { '**/*.{txt,xml,docx,csv}': true });
  await editor.indexed(0);
  await editor.execute('lectio.home.focus');
  await editor.page.getByRole('button', { name: 'See Why' }).click();
  await editor.treeItem('thesis.doc').waitFor();
  expect(await offered('Show')).toEqual([]);
});
