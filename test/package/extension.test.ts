import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { until } from '../support/editor.mjs';
import { useEditor } from '../support/editor-suite';
import { OAKS } from '../support/oaks';
import { copyWithPackages, shell } from '../support/package';

let vsix: string;
const editor = useEditor(async () => {
  const copy = copyWithPackages();
  vsix = join(copy, 'lectio.vsix');
  await shell('npm run package -- --out lectio.vsix', copy);
  return { vsix, files: OAKS };
});

const installedAt = () => editor.evaluate((vscode) => vscode.extensions.getExtension('lectio.lectio').extensionPath);

test('the .vsix is under 25 MB and names the licences of what it bundles, none of them the GPL', async () => {
  expect(statSync(vsix).size).toBeLessThan(25e6);
  const notices = readFileSync(join(await installedAt(), 'dist', 'THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const name of ['natural', 'ml-matrix', '@vscode/webview-ui-toolkit']) expect(notices).toContain(`\n${name} `);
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

test('Open Sample Corpus opens the addresses, and the walkthrough leads to a first parallel', async () => {
  const opened = editor.page.context().waitForEvent('page');
  await editor.palette('Lectio: Open Sample Corpus');
  const window = await opened;
  window.setDefaultTimeout(90_000);
  await window.getByRole('button', { name: 'Take the Tour' }).click();
  await window.getByText('Find a parallel').first().click();
  await window.getByText('Who echoes Lincoln').click();
  await window.locator('.statusbar-item', { hasText: 'Lectio: 233 works' }).waitFor();
  const first = async () => {
    for (const frame of window.frames())
      if (
        await frame
          .locator('.result')
          .count()
          .catch(() => 0)
      )
        return frame.locator('.result').first().textContent();
  };
  expect(await until(first)).toMatch(/last,? best hope/);
});
