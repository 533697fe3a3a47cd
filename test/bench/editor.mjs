// Times the Latin corpus through a real editor, from the reader's command to the results on the page.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { quantile } from 'simple-statistics';
import { openEditor } from '../support/editor.mjs';
import { report } from './scale/measure.mjs';

const folder = join(process.argv[2], 'latin');
const cache = mkdtempSync(join(tmpdir(), 'lectio-bench-'));
const TARGET = 'lucan.bellum_civile.tess';
/** No line is searched for twice, since the engine keeps its latest rankings. */
const linesFrom = (first) => Array.from({ length: 100 }, (_, index) => first + 79 * index);
const FIRST_LINE = 100;
/** In milliseconds, between selecting and giving the command: from none to a second, evenly. */
const pauseFor = (index) => 10 * ((37 * index) % 100);
const LOCI = readFileSync(join(folder, TARGET), 'utf8')
  .split('\n')
  .map((line) => /([\d.]+)>/.exec(line)?.[1]);
const PATIENCE = { timeout: 600_000 };

const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(1)} s`;

function engineStartedAt({ profile }) {
  const log = readdirSync(profile, { recursive: true }).find((name) => name.endsWith('Lectio.log'));
  return Date.parse(/^(.*) \[info\] Started the engine/m.exec(readFileSync(join(profile, log), 'utf8'))[1]);
}

/** Returns when the command was given. */
const searchLine = (editor, line, count = 0) =>
  editor.evaluate(
    async (vscode, at, lines) => {
      vscode.window.activeTextEditor.selection = new vscode.Selection(at, 0, at + lines, 0);
      const now = Date.now();
      await vscode.commands.executeCommand('lectio.findIntertexts');
      return now;
    },
    line,
    count,
  );

const scrollAndSelect = (editor, line, count) =>
  editor.evaluate(
    ({ window, Selection }, at, lines) => {
      window.activeTextEditor.selection = new Selection(at, 0, at + lines, 0);
      window.activeTextEditor.revealRange(window.activeTextEditor.selection);
    },
    line,
    count,
  );

/* global MutationObserver */
async function timeSearch(editor, region, line, count, pause) {
  const cited = ` ${LOCI[line]}`;
  await region.evaluate((element, citation) => {
    element.shown = new Promise((resolve) => {
      const isNew = () =>
        element.querySelector('.target h3')?.textContent.split('–')[0].endsWith(citation) &&
        element.querySelector('.result');
      const observer = new MutationObserver(() => isNew() && resolve(Date.now()));
      observer.observe(element, { childList: true, subtree: true });
    });
  }, cited);
  // Asked for first, so that the driver does no work in the page while it is timed.
  const shown = region.evaluate((element) => element.shown);
  if (pause !== undefined) await scrollAndSelect(editor, line, count).then(() => setTimeout(pause));
  const asked = await searchLine(editor, line, count);
  return (await shown) - asked;
}

async function openAndSearch(label) {
  const editor = await openEditor({ folder, cache, indexed: false });
  // At once, or Lectio would open a first text of its own choosing.
  await editor.open(TARGET);
  await editor.status(/Lectio: \d+ works/).waitFor(PATIENCE);
  const indexed = Date.now();
  await searchLine(editor, FIRST_LINE - 1);
  const page = await editor.webview('.intertexts');
  await page.locator('.result').first().waitFor(PATIENCE);
  const started = engineStartedAt(editor);
  report(`${label}: activation to index ready`, seconds(indexed - started));
  report(`${label}: activation to first results on the page`, seconds(Date.now() - started));
  return { editor, page, started };
}

const first = await openAndSearch('First opening');
await first.page.locator('[data-complete=true]').waitFor(PATIENCE);
report('First opening: activation to the full ranking', seconds(Date.now() - first.started));
await first.editor.close();

const { editor, page } = await openAndSearch('Reopening');
await page.locator('[data-complete=true]').waitFor(PATIENCE);
await editor.evaluate(
  () => void (globalThis.delay = process.getBuiltinModule('perf_hooks').monitorEventLoopDelay()).enable(),
);
const region = await page.locator('.intertexts').elementHandle();
const RUNS = [
  { name: 'A line, with no pause', count: 0 },
  { name: 'Eight lines, with no pause', count: 8 },
  { name: 'A line, after a pause', count: 0, pauseFor },
  { name: 'Eight lines, after a pause', count: 8, pauseFor },
];
for (const [run, { name, count, pauseFor }] of RUNS.entries()) {
  const times = [];
  for (const line of linesFrom(FIRST_LINE + 10 * run))
    times.push(await timeSearch(editor, region, line, count, pauseFor?.(times.length)));
  report(
    `${name} (${times.length} times): median, 95%`,
    quantile(times, [0.5, 0.95])
      .map((time) => `${Math.round(time)} ms`)
      .join(', '),
  );
}
report(
  'Longest pause of the extension host meanwhile',
  `${Math.round(await editor.evaluate(() => globalThis.delay.max / 1e6))} ms`,
);

// The list draws only the rows that fit.
await editor.execute('workbench.action.closePanel');
await editor.page.setViewportSize({ width: 1000, height: 2000 });
await editor.execute('workbench.action.showRuntimeExtensions');
const running = editor.page.locator('.runtime-extensions-editor .monaco-list-row', { hasText: 'Lectio' });
report('Activation, as the editor reports it', `${/(\d+)ms/.exec(await running.textContent())[1]} ms`);
await editor.close();
rmSync(cache, { recursive: true });
