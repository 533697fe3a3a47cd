import { cpSync } from 'node:fs';
import { join } from 'node:path';

export function makeFolder(scratch) {
  const folder = join(scratch, 'State of the Union');
  cpSync('dist/sample', folder, { recursive: true });
  return folder;
}

const tourStep = (step, drawn) => async (editor, camera) => {
  await camera.resize({ width: 1000, height: 740 });
  await editor.execute('lectio.tryOnExample', step);
  await drawn(editor);
  await camera.forTour(step);
};

const report =
  (name, ...command) =>
  async (_, camera) => {
    await camera.resize({ height: 900 });
    await camera.report(...command);
    await camera.forManual(name);
  };

/** In this order, since the tour's step on quotations adds the Bible to the folder. */
export const PICTURES = {
  async start(editor, camera) {
    await editor.execute('workbench.view.extension.lectio');
    await editor.open('1862 Lincoln.txt');
    await editor.select('We shall nobly save', 'of earth.');
    await editor.treeItem('John Adams').waitFor();
    await camera.forManual('start', { sideBar: true, width: 900 });
  },
  async concordance(_, camera) {
    const page = await camera.report('lectio.concordance', { words: 'liberty' });
    await page.getByRole('combobox', { name: 'Sort by' }).click();
    await page.getByRole('option', { name: '1st word to the left' }).click();
    await camera.page.mouse.move(0, 0);
    await camera.resize({ height: 900 });
    await camera.forManual('concordance');
  },
  keywords: report('keywords', 'lectio.compareGroups'),
  trends: report('trends', 'lectio.showTrends'),
  'precocity-report': report('precocity-report', 'lectio.showPrecocity'),
  'style-likeness': report('style-likeness', 'lectio.style'),
  async 'style-sounds-like'(editor, camera) {
    await editor.open('1906 Roosevelt.txt');
    await camera.report('lectio.soundsLike');
    await camera.forManual('style-sounds-like');
  },
  'tour-intertexts': tourStep('intertexts', (editor) => editor.webview('[data-complete=true]')),
  'tour-trends': tourStep('trends', (editor) => editor.webview('.drawing svg')),
  'tour-style': tourStep('style', (editor) => editor.webview('.drawing svg')),
  async 'precocity-heat'(editor, camera) {
    await tourStep('precocity', () => editor.decorations().first().waitFor())(editor, camera);
    await camera.resize({ height: 560 });
    await editor.execute('editor.action.showHover');
    await editor.page.locator('.monaco-hover:visible', { hasText: 'of its time' }).waitFor();
    await camera.forManual('precocity-heat');
    await editor.execute('lectio.togglePrecocityHeat');
  },
  async quotations(editor, camera) {
    await tourStep('quotations', () => editor.webview('.quoted'))(editor, camera);
    await camera.resize({ width: 1280, height: 800 });
    const page = await editor.webview('.quoted');
    await page.getByRole('row', { name: /Psalms 8\.5/ }).click();
    await page.locator('.pane mark').first().waitFor();
    await camera.forManual('quotations');
  },
};
