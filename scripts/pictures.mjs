// Takes the walkthrough's pictures anew, from the sample in a real editor. Build first.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openEditor } from '../test/support/editor.mjs';

const WINDOW = { width: 900, height: 680 };
const STEPS = {
  intertexts: ['findIntertexts', async () => (await editor.webview('[data-complete=true]')).locator('.result').first()],
  precocity: ['nextPrecociousPassage', () => editor.decorations().nth(8)],
  trends: ['showTrends', async () => (await editor.webview('svg')).locator('svg').first()],
  style: ['style', async () => (await editor.webview('.drawing')).locator('.drawing').first()],
};

const scratch = mkdtempSync(join(tmpdir(), 'lectio-pictures-'));
const folder = join(scratch, 'State of the Union');
cpSync('dist/sample', folder, { recursive: true });
const editor = await openEditor({ folder, settings: { 'workbench.editor.showTabs': 'none' } });
await editor.page.setViewportSize(WINDOW);
await editor.execute('workbench.action.closeSidebar');
for (const [name, [command, result]] of Object.entries(STEPS)) {
  await editor.execute('lectio.tryOnExample', command);
  await (await result()).waitFor();
  await editor.execute('notifications.clearAll');
  const { x, y, width } = await editor.page.locator('.part.editor').boundingBox();
  const bottom = (await editor.page.locator('.part.statusbar').boundingBox()).y;
  for (const theme of ['dark', 'light']) {
    await editor.theme(theme);
    await editor.page.waitForTimeout(2000);
    const clip = { x, y, width, height: bottom - y };
    await editor.page.screenshot({ path: `media/walkthrough/${name}-${theme}.png`, clip });
  }
}
await editor.close();
rmSync(scratch, { recursive: true });
