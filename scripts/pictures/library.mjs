import { cpSync } from 'node:fs';
import { basename, join } from 'node:path';

const [AENEID, ODYSSEY, WILDE] = ['vergil.aeneid.tess', 'homer.odyssey.tess', '902-0.txt'];
const POEMS = [AENEID, ODYSSEY, 'lucretius.de_rerum_natura.tess', 'lucan.bellum_civile.tess', 'statius.thebaid.tess'];
const NOVELS = ['Barclay_Postern_1911.txt', 'Barclay_Rosary_1909.txt', 'Bennet_Helen_1910.txt'];

export function makeFolder(scratch, data) {
  const folder = join(scratch, 'Library');
  const copy = (from, within = '') => cpSync(join(data, from), join(folder, within, basename(from)));
  for (const poem of POEMS) copy(`classics/${poem}`);
  for (const novel of NOVELS) copy(`novels/${novel}`, 'Novels');
  copy('editions/jane-austen_persuasion.epub');
  copy(`formats/${WILDE}`);
  return folder;
}

async function searchTheStorm(editor, command) {
  await editor.open(AENEID);
  await editor.select('O terque quaterque', 'corpora volvit');
  await editor.execute(command);
  return editor.webview('[data-complete=true]');
}

async function findOdysseus(editor) {
  const page = await searchTheStorm(editor, 'lectio.findIntertexts');
  await page.locator('nav .language', { hasText: 'Greek' }).locator('.link').first().click();
  const result = page.locator('.result', { hasText: 'Odyssey 5.306' }).first();
  await result.click();
  return result;
}

export const PICTURES = {
  async searching(editor, camera) {
    await camera.resize({ width: 1280, height: 800 });
    await findOdysseus(editor);
    await camera.forTour('homer');
    await camera.forManual('searching');
  },
  async apparatus(editor, camera) {
    await searchTheStorm(editor, 'lectio.findByLine');
    await editor.execute('workbench.action.toggleMaximizedPanel');
    await camera.resize({ width: 1366, height: 600 });
    await camera.forManual('apparatus', { element: editor.page.locator('.part.panel') });
    await editor.execute('workbench.action.toggleMaximizedPanel');
  },
  async compare(_, camera) {
    await camera.resize({ width: 1280, height: 860 });
    await camera.report('lectio.compareWorks', { target: 'lucan.bellum_civile.tess', source: AENEID });
    await camera.forManual('compare');
  },
  async reading(editor, camera) {
    await camera.resize({ height: 520 });
    await editor.configure('lectio.reading.marginMarks', true);
    await editor.open(AENEID, 'corpora volvit');
    await editor.hover('galeasque', /parallels/);
    await camera.forManual('reading');
    await editor.configure('lectio.reading.marginMarks', undefined);
  },
  async 'file-names'(editor, camera) {
    await editor.execute('lectio.corpus.focus');
    await editor.treeItem('Author, Title, Year').click();
    await editor.page.getByText('Let Lectio judge').waitFor();
    await camera.forManual('file-names', { element: editor.page.locator('.quick-input-widget') });
  },
  async 'corpus-view'(editor, camera) {
    await editor.execute('lectio.corpus.focus');
    const start = editor.page.getByRole('button', { name: 'Start Section' });
    await start.click();
    await editor.treeItem('Homer').click();
    await editor.treeItem('Odyssey').click({ button: 'right' });
    await camera.forManual('corpus-view', { sideBar: true, width: 560, height: 600 });
    await editor.page.keyboard.press('Escape');
    await start.click();
  },
  async notebook(editor, camera) {
    await (await findOdysseus(editor)).getByRole('button', { name: 'Note' }).click();
    await editor.page.getByText('Note on').waitFor();
    await editor.answer('Aeneas enters with the words of Odysseus in the storm.');
    await camera.reset();
    await editor.execute('lectio.notebook.focus');
    await editor.open(AENEID, 'moenibus altis');
    await editor.hover('Danaum fortissime', /In your notebook/);
    await camera.forManual('notebook', { sideBar: true });
  },
  async citations(editor, camera) {
    await camera.resize({ width: 900, height: 380 });
    const open = (vscode, path) => vscode.commands.executeCommand('lectio.openReadingView', vscode.Uri.file(path));
    await editor.evaluate(open, join(editor.folder, 'jane-austen_persuasion.epub'));
    await editor.select('You pierce my soul');
    await camera.forManual('citations');
  },
  async 'split-anthology'(editor, camera) {
    await editor.open(WILDE);
    await editor.palette('Lectio: Split Anthology');
    await editor.pick(WILDE);
    await editor.webview('.parts tbody tr');
    await camera.forManual('split-anthology');
  },
};
