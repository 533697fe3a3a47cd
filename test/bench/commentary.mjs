// Times the reading hover on the Latin corpus, in a real editor.
// CACHE names a folder in which to keep the indexes, so that a second run need not build them.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { quantile } from 'simple-statistics';
import { openEditor } from '../support/editor.mjs';

const folder = resolve(process.argv[2], 'latin');
const cache = process.env.CACHE ?? mkdtempSync(join(tmpdir(), 'lectio-bench-'));
const POEM = 'lucan.bellum_civile.tess';
const READING_MS = 4000;

const report = (what, times, more = '') =>
  console.log(
    `${what.padEnd(44)}median ${quantile(times, 0.5).toFixed(0)} ms, 95% ${quantile(times, 0.95).toFixed(0)} ms${more}`,
  );

/** The whole hover, with every feature's section, on the last word but one of each line. */
const timeHovers = (editor, lines) =>
  editor.evaluate(async (vscode, asked) => {
    const { document, visibleRanges } = vscode.window.activeTextEditor;
    const [{ start, end }] = visibleRanges;
    const hovers = [];
    for (const line of asked ?? Array.from({ length: end.line - start.line }, (_, i) => start.line + i)) {
      const position = new vscode.Position(line, document.lineAt(line).text.trimEnd().lastIndexOf(' ') - 1);
      const began = performance.now();
      const all = await vscode.commands.executeCommand('vscode.executeHoverProvider', document.uri, position);
      const speaks = all.some(({ contents }) => contents.some(({ value }) => value.includes('Possible parallels')));
      hovers.push({ time: performance.now() - began, speaks });
    }
    return hovers;
  }, lines);

async function hovers() {
  const editor = await openEditor({ folder, cache, indexed: false });
  try {
    await editor.status(/Lectio: \d+ works/).waitFor({ timeout: 600_000 });
    await editor.open(POEM, 'frugifero');
    await editor.execute('lectio.findIntertexts');
    await (await editor.webview('.intertexts')).locator('[data-complete=true]').waitFor({ timeout: 600_000 });
    await editor.open(POEM);
    const inView = [];
    for (const lineNumber of [1000, 4000, 7000]) {
      await editor.execute('revealLine', { lineNumber, at: 'top' });
      await sleep(READING_MS);
      inView.push(...(await timeHovers(editor, null)));
    }
    const unseen = await timeHovers(
      editor,
      Array.from({ length: 60 }, (_, i) => 300 + 127 * i),
    );
    for (const [what, all] of Object.entries({
      [`in view for ${READING_MS / 1000} s`]: inView,
      'never in view': unseen,
    })) {
      const more = `; parallels on ${all.filter(({ speaks }) => speaks).length} of ${all.length} lines`;
      report(
        `Hover on a line ${what}`,
        all.map(({ time }) => time),
        more,
      );
    }
  } finally {
    await editor.close();
  }
}

await hovers();
if (!process.env.CACHE) rmSync(cache, { recursive: true, force: true });
