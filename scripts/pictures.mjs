// Takes the walkthrough's pictures anew, in a real editor. Usage: pictures.mjs DATA, after a build.
import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openEditor } from '../test/support/editor.mjs';

const WINDOW = { width: 900, height: 680 };
const settings = { 'workbench.editor.showTabs': 'none' };
const scratch = mkdtempSync(join(tmpdir(), 'lectio-pictures-'));

async function photograph(editor, name) {
  await editor.execute('notifications.clearAll');
  const { x, y, width } = await editor.page.locator('.part.editor').boundingBox();
  const bottom = (await editor.page.locator('.part.statusbar').boundingBox()).y;
  for (const theme of ['dark', 'light']) {
    await editor.theme(theme);
    // Panels redraw for the theme, and nothing tells when they have.
    await editor.page.waitForTimeout(1500);
    const clip = { x, y, width, height: bottom - y };
    await editor.page.screenshot({ path: `media/walkthrough/${name}-${theme}.png`, clip });
  }
}

async function sample() {
  const folder = join(scratch, 'State of the Union');
  cpSync('dist/sample', folder, { recursive: true });
  const editor = await openEditor({ folder, settings, greeted: true });
  await editor.page.setViewportSize(WINDOW);
  await editor.notification('This is Lectio’s sample').waitFor();
  await editor.execute('notifications.clearAll');
  await editor.page.locator('.statusbar .codicon-modifier-spin').last().waitFor({ state: 'detached' });
  const { y, height } = await editor.page.locator('.part.editor').boundingBox();
  await editor.page.screenshot({
    path: 'docs/manual/pictures/start.png',
    clip: { x: 0, y, width: WINDOW.width, height },
  });
  const drawn = {
    quotations: () => editor.webview('.quoted'),
    intertexts: async () =>
      (await editor.webview('[data-complete=true]')).locator('nav .link', { hasText: 'Reception' }).click(),
    precocity: () => editor.decorations().first().waitFor(),
    trends: () => editor.webview('.drawing svg'),
    style: () => editor.webview('.drawing svg'),
  };
  for (const [step, wait] of Object.entries(drawn)) {
    await editor.tidy();
    await editor.execute('lectio.tryOnExample', step);
    await wait();
    await photograph(editor, step);
  }
  await editor.close();
}

async function homer(classics) {
  const folder = join(scratch, 'Epic');
  mkdirSync(folder);
  for (const file of ['vergil.aeneid.tess', 'homer.odyssey.tess']) cpSync(join(classics, file), join(folder, file));
  const editor = await openEditor({ folder, settings });
  await editor.page.setViewportSize({ ...WINDOW, width: 1200 });
  await editor.execute('workbench.action.closeSidebar');
  await editor.open('vergil.aeneid.tess');
  await editor.select('O terque quaterque', 'corpora volvit');
  await editor.execute('lectio.findIntertexts');
  const page = await editor.webview('[data-complete=true]');
  await page.locator('.result', { hasText: 'Odyssey' }).first().click();
  await photograph(editor, 'homer');
  await editor.close();
}

await sample();
await homer(join(process.argv[2], 'classics'));
rmSync(scratch, { recursive: true });
