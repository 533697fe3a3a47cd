// Times each report in a real editor, with the extension host's longest pause meanwhile.
// Usage: panels.mjs FOLDER [--cache DIR] [--shots DIR] [--only NAME,…]
// FOLDER is a corpus of dated English or Latin works; given the benchmarks' data folder, it takes novels/ from that.
// With the LECTIO_CACHE of earlier commands as --cache, their index and models are used, and are not timed.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { openEditor } from '../support/editor.mjs';
import { wordedLines } from './scale/measure.mjs';

const text = { type: 'string' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { cache: text, shots: text, only: text },
});
const folder = existsSync(join(positionals[0], 'novels')) ? join(positionals[0], 'novels') : positionals[0];
const files = readdirSync(folder, { recursive: true }).filter((name) => /\.(txt|tess)$/.test(name));
const file = files.sort()[files.length >> 1];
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

async function report(name, command, tabs = [], ...args) {
  const page = await time(name, async () => {
    await begin(command, ...args);
    return settled(await editor.webview('main .region[aria-busy]'));
  });
  for (const tab of tabs)
    await time(`${name}: ${tab}`, async () => {
      await page.getByRole('tab', { name: tab }).click(PATIENCE);
      await settled(page);
    });
  return page;
}

async function type(words) {
  await editor.page.keyboard.type(words);
  await editor.page.locator('.quick-input-progress.active').waitFor({ state: 'detached' });
}

const PARTS = {
  async intertexts() {
    await editor.open(file);
    const lines = wordedLines(join(folder, file));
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
  async concordance() {
    const page = await report(`Concordance of "${word}"`, 'lectio.concordance', ['By work'], { words: word });
    await page.getByRole('tab', { name: 'In context' }).click();
    await time('Concordance: next page', async () => {
      await page.getByRole('button', { name: 'Next' }).first().click();
      await page.getByText('Lines 101').first().waitFor(PATIENCE);
    });
  },
  trends: () => report('Trends', 'lectio.showTrends'),
  async precocity() {
    const page = await report('Precocity', 'lectio.showPrecocity');
    await time('Precocity: sorted by title', async () => {
      await page.getByRole('button', { name: 'Work', exact: true }).click();
      await page.locator('[aria-sort]').waitFor();
      await page.locator('.drawing').last().scrollIntoViewIfNeeded();
    });
    await time('Precocity: saved as CSV', async () => {
      await page.getByText('CSV').first().click();
      await editor.saveAs(join(editor.profile, 'works.csv'));
    });
    await time('Precocity: Authors and venues', async () => {
      await page.getByRole('tab', { name: 'Authors and venues' }).click();
      await settled(page);
    });
  },
  async heat() {
    await editor.open(file);
    await time('Precocity heat', () => editor.execute('lectio.togglePrecocityHeat'));
    await editor.execute('lectio.togglePrecocityHeat');
  },
  style: () => report('Style', 'lectio.style', ['Time', 'Network', 'Nearest works', 'Tree', 'Map']),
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
