import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chooseFolderIn, webviewIn } from '../support/editor.mjs';
import { useEditor } from '../support/editor-suite';
import { OAKS } from '../support/oaks';
import { copyWithPackages, shell } from '../support/package';
import { useProxyTo, useTextsServer } from '../support/texts-server';

const perseus = useTextsServer();
const proxy = useProxyTo(perseus);
/** The mock's own address in IPv6 form, since the editor uses no proxy for 127.0.0.1. */
const mockHost = () => `[::ffff:7f00:1]:${new URL(perseus.address).port}`;
let vsix: string;
const editor = useEditor(async () => {
  const copy = copyWithPackages();
  vsix = join(copy, 'lectio.vsix');
  await shell('npm run package -- --out lectio.vsix', copy);
  return {
    vsix,
    files: OAKS,
    settings: { 'lectio.textsAddress': `http://${mockHost()}`, 'http.proxy': proxy.address },
  };
});

const installedAt = () => editor.evaluate((vscode) => vscode.extensions.getExtension('lectio.lectio').extensionPath);

test('the .vsix is under 40 MB and names the licences of what it bundles, none of them the GPL', async () => {
  expect(statSync(vsix).size).toBeLessThan(40e6);
  const notices = readFileSync(join(await installedAt(), 'dist', 'THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const name of ['natural', 'ml-matrix', '@vscode/webview-ui-toolkit', 'PDF.js'])
    expect(notices).toContain(`\n${name} `);
  const withoutTerms = notices.split(/^={80}$(?=\n.*\nLicence: )/m).filter((notice) => !/\bas is\b/i.test(notice));
  expect(withoutTerms).toEqual(['Lectio includes parts of these packages.\n\n']);
  expect(notices.match(/^Licence: .*/gm)!.filter((line) => /GPL/.test(line) && !/ OR /.test(line))).toEqual([]);
});

test('what the editor loads at activation leaves out the engine’s large packages', async () => {
  expect(statSync(join(await installedAt(), 'dist', 'extension.js')).size).toBeLessThan(500e3);
});

test('installed in a clean editor, it leads from a selection to the source’s passage', async () => {
  expect(await installedAt()).toContain(join(editor.profile, 'extensions'));
  await editor.open('lucan.tess');
  await editor.select('Qualis', 'colitur.');
  await editor.palette('Lectio: Find Intertexts');
  await (await editor.webview('.result')).locator('.result', { hasText: 'quercum' }).first().click();
  await expect
    .poll(editor.editors)
    .toMatchObject([
      { name: 'lucan.tess' },
      { name: 'vergil.tess', selected: expect.stringContaining('robore quercum') },
    ]);
});

test('every picture and page that the manifest names is shipped, with the manual and the citation', async () => {
  const folder = await installedAt();
  const { icon, contributes } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const named = JSON.stringify([icon, contributes]).match(/media\/[^"]+/g);
  expect(readFileSync(join(folder, 'readme.md'), 'utf8')).not.toContain('](');
  expect(named).toContain('media/icon.png');
  expect([...named, 'CITATION.cff', 'docs/manual/README.md'].filter((file) => !existsSync(join(folder, file)))).toEqual(
    [],
  );
});

test('Get Texts downloads when asked, through the editor’s proxy, and the poems are listed and read by line', async () => {
  await editor.tidy();
  await editor.palette('Lectio: Get Texts');
  // The row names the server, so this cannot start a download from any other.
  await editor.pick(`9 poems, 6 MB from ${mockHost()}`);
  expect(perseus.requests).toEqual([]);
  await editor.chooseFolder(editor.folder);
  await editor.treeItem('Valerius Flaccus').click();
  await editor.treeItem('Argonautica').click();
  await editor.page.locator('.view-line', { hasText: 'Incipit phi1035' }).waitFor();
  expect(perseus.requests).toHaveLength(9);
  expect(proxy.tunnels).toContain(mockHost());
});

test('Open Sample Corpus opens the addresses, and the tour leads through every example and outlasts a reload', async () => {
  const opened = editor.page.context().waitForEvent('page');
  await editor.palette('Lectio: Open Sample Corpus');
  const window = await opened;
  window.setDefaultTimeout(90_000);
  await window.setViewportSize({ width: 1366, height: 768 });
  const click = (name: string) => window.getByRole('button', { name, exact: true }).last().click();
  const next = () => window.locator('.statusbar-item', { hasText: 'Continue the Tour' }).click();

  await window.getByText('233 works by 43 authors, 1790–2021, in English.').waitFor();
  await window.getByRole('treeitem').filter({ hasText: 'Take the tour' }).click();
  await window.getByAltText('The verses that the presidents quote').waitFor();
  await click('Trace the Bible');
  await webviewIn(window, ':text("Psalms 8.5")');
  await window.reload();
  await next();
  await click('Who Echoes Lincoln?');
  await webviewIn(window, '.reception .result:has-text("best hope")');
  await next();
  await click('Show the Heat');
  await window.locator('.statusbar-item', { hasText: 'Precocity by wording' }).waitFor();
  await window.locator('.view-overlays [class*="TextEditorDecorationType"]').first().waitFor();
  await next();
  await click('Show Trends');
  await webviewIn(window, '.summary:has-text("233 works")');
  await next();
  await click('Show Style');
  await webviewIn(window, '.drawing');
  await next();
  await click('Get the Epics');
  await window.getByText(`11 MB from ${mockHost()}`).waitFor();
  const [epics] = await Promise.all([window.context().waitForEvent('page'), chooseFolderIn(window, editor.profile)]);
  epics.setDefaultTimeout(90_000);
  await webviewIn(epics, '#grc-sources .result:has-text("Odyssey")');
  await epics.locator('.statusbar-item', { hasText: 'Continue the Tour' }).click();
  await epics.getByText('Put them in a folder, and open it.').waitFor();
}, 480_000);
