// Times each report in a real editor, with the extension host's longest pause meanwhile.
// Usage: panels.mjs FOLDER [--cache DIR] [--shots DIR] [--only NAME,…] [--tabs]
// FOLDER is a corpus of dated English or Latin works; given the benchmarks' data folder, it takes novels/ from that.
// With the LECTIO_CACHE of earlier commands as --cache, their index and models are used, and are not timed.
// --tabs times every tab of each report, and not only its first.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { quantile } from 'simple-statistics';
import { openEditor } from '../support/editor.mjs';
import { wordedLines } from './scale/measure.mjs';

const text = { type: 'string' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { cache: text, shots: text, only: text, tabs: { type: 'boolean' } },
});
const folder = existsSync(join(positionals[0], 'novels')) ? join(positionals[0], 'novels') : positionals[0];
const files = readdirSync(folder, { recursive: true }).filter((name) => /\.(txt|tess)$/.test(name));
const file = files.sort()[files.length >> 1];
const lines = wordedLines(join(folder, file));
const word = file.endsWith('.tess') ? 'et' : 'the';
const PATIENCE = { timeout: 1_200_000 };

const editor = await openEditor({ folder, indexed: false, ...(values.cache && { cache: values.cache }) });
const quickRows = editor.page.locator('.quick-input-list .monaco-list-row:visible');
const begin = (command, ...args) =>
  editor.evaluate((vscode, id, all) => void vscode.commands.executeCommand(id, ...all), command, args);

/** The host's own processor time is given too, since a busy machine lengthens every pause. */
async function time(name, run) {
  await editor.evaluate(() => {
    globalThis.delay?.disable();
    (globalThis.delay = process.getBuiltinModule('perf_hooks').monitorEventLoopDelay({ resolution: 1 })).enable();
    globalThis.usage = process.cpuUsage();
  });
  const start = performance.now();
  const result = await run();
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const [pause, busy] = await editor.evaluate(() =>
    [globalThis.delay.max / 1e6, process.cpuUsage(globalThis.usage).user / 1e3].map(Math.round),
  );
  console.log(name.padEnd(40), `${seconds} s`.padStart(9), `${pause} ms`.padStart(14), `${busy} ms`.padStart(12));
  if (values.shots) await editor.screenshot(join(values.shots, `reports-${name.replace(/\W+/g, '-')}.png`));
  return result;
}

/** Until nothing in sight is loading, and its charts are drawn. */
async function settled(page) {
  const waiting = page.locator('[aria-busy=true]:visible, figure:visible > .drawing:empty');
  do await waiting.first().waitFor({ state: 'detached', ...PATIENCE });
  while (await waiting.count());
  if (await page.getByRole('button', { name: 'Try again' }).count())
    console.log(`  ${await page.locator('.notice:visible').first().textContent()}`);
  return page;
}

async function report(name, command, ...args) {
  const page = await time(name, async () => {
    await begin(command, ...args);
    return settled(await editor.webview('main > .region > *'));
  });
  const tabs = values.tabs ? await page.getByRole('tab').allInnerTexts() : [];
  for (const tab of tabs.slice(1))
    await time(`${name}: ${tab}`, async () => {
      await page.getByRole('tab', { name: tab, exact: true }).click(PATIENCE);
      await settled(page);
    });
  return page;
}

async function type(words) {
  await editor.page.keyboard.type(words);
  await editor.page.locator('.quick-input-progress.active').waitFor({ state: 'detached' });
}

/** Runs in the extension host. The editor's own delay before it shows a hover is not counted. */
async function timeHover(vscode, line) {
  const { document } = vscode.window.activeTextEditor;
  const position = new vscode.Position(line, Math.max(0, document.lineAt(line).text.trimEnd().length - 3));
  const start = performance.now();
  await vscode.commands.executeCommand('vscode.executeHoverProvider', document.uri, position);
  return performance.now() - start;
}

const PARTS = {
  async intertexts() {
    await editor.open(file);
    for (const [index, name] of ['Find Intertexts, first', 'Find Intertexts, again'].entries()) {
      await editor.evaluate((vscode, line) => {
        vscode.window.activeTextEditor.selection = new vscode.Selection(line, 0, line, 0);
      }, lines.at(-index));
      await time(name, async () => {
        const last = index && (await (await editor.webview('.intertexts')).locator('.result').first().elementHandle());
        await begin('lectio.findIntertexts');
        if (last) await last.waitForElementState('hidden');
        await (await editor.webview('.intertexts')).locator('[data-complete=true]').waitFor(PATIENCE);
      });
    }
    await editor.execute('workbench.action.closePanel');
  },
  async hover() {
    await editor.open(file);
    const sample = lines.filter((_, at) => at % Math.ceil(lines.length / 40) === 0);
    for (const name of ['Hover, on a new line', 'Hover, on the same line again']) {
      const times = [];
      for (const line of sample) times.push(await editor.evaluate(timeHover, line));
      const [median, high] = quantile(times, [0.5, 0.95]).map(Math.round);
      console.log(name.padEnd(40), `median ${median} ms, 95% within ${high} ms, of ${times.length}`);
    }
  },
  async corpus() {
    await time('Corpus view', async () => {
      await editor.execute('lectio.corpus.focus');
      await editor.page.locator('.pane:has-text("Corpus") [role=treeitem]').first().waitFor();
    });
    await time('Corpus view: a branch', async () => {
      await editor.page.locator('[role=treeitem][aria-expanded=false]:visible').first().click();
      await editor.page.locator('[role=treeitem][aria-level="2"]:visible').first().waitFor();
    });
    await editor.execute('workbench.action.closeSidebar');
    await time('Choose Subcorpus: authors', async () => {
      await begin('lectio.chooseSubcorpus');
      await editor.pick('author');
      await quickRows.locator('.monaco-checkbox, input[type=checkbox]').first().waitFor();
    });
  },
  async compare() {
    await time('Compare: the list of works', async () => {
      await begin('lectio.compareWorks');
      await quickRows.first().waitFor();
    });
    await time('Compare: a work typed', async () => {
      await type(file);
      await quickRows.filter({ hasText: file }).first().waitFor();
    });
  },
  concordance: () => report(`Concordance of "${word}"`, 'lectio.concordance', { words: word }),
  groups: () => report('Compare Groups', 'lectio.compareGroups'),
  quotations: () =>
    report('Trace one work in the others', 'lectio.traceQuotations', {
      source: { kind: 'works', works: [file] },
      target: { kind: 'others' },
    }),
  trends: () => report('Trends', 'lectio.showTrends'),
  async precocity() {
    const page = await report('Precocity', 'lectio.showPrecocity');
    await page.getByRole('tab').first().click();
    await time('Precocity: sorted by title', async () => {
      await page.getByRole('button', { name: 'Work', exact: true }).first().click();
      await page.locator('th[aria-sort]', { hasText: 'Work' }).waitFor();
    });
    await time('Precocity: saved as CSV', async () => {
      await page.getByText('CSV').first().click();
      await editor.saveAs(join(editor.profile, 'works.csv'));
    });
  },
  async heat() {
    await editor.open(file);
    await time('Precocity heat', async () => {
      await editor.execute('lectio.togglePrecocityHeat');
      await editor.status(/Precocity by|No precocity/).waitFor(PATIENCE);
    });
    await editor.execute('lectio.togglePrecocityHeat');
  },
  style: () => report('Style', 'lectio.style'),
  async likeness() {
    await editor.open(file);
    await report('Sounds like', 'lectio.soundsLike');
  },
};

try {
  console.log(''.padEnd(40), 'To the page'.padStart(9), 'Longest pause'.padStart(12), "Host's time".padStart(12));
  await time('Opening the folder', () => editor.status(/Lectio: [\d,]+ works/).waitFor(PATIENCE));
  for (const name of values.only?.split(',') ?? Object.keys(PARTS)) {
    await PARTS[name]();
    await editor.tidy();
  }
} finally {
  await editor.close();
}
