import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from 'csv-parse/sync';
import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { filesOf, ordinaryWorks, writer } from '../support/changing-corpus';
import { useEditor } from '../support/editor-suite';
import { VOYAGE, WAR } from '../support/poems';
import { untitledPages } from '../support/untitled';

const TRAP = '=$(squirrel) [TRAP](command:trap) <img src=trap> ~~TRAP~~';
/** What Windows allows in a name. */
const FILE = '=$(squirrel) [TRAP](trap)';
const works = ordinaryWorks(writer(5), () => 400)
  .filter((_, at) => at % 3 === 0)
  .map((work, at) => ({ ...work, title: `${TRAP} ${work.id}`, author: `${TRAP} ${'ABCDEFGH'[Math.floor(at / 6)]}` }));
const poem = (id, year, text) => ({ id, year, text, title: `${TRAP} ${id}`, author: `${TRAP} ${id}` });
const withTrap = (text) => text.replace(/^<.*\t/gm, '').replace(/(?<=ridge|plain)/, ` ${TRAP}`);
const joint = poem('Joint', 1936, [1905, 1965].map((year) => writer(year).text(year, 1500)).join('\n\nForetelling '));
const files = filesOf(
  [...works, joint, poem('Voyage', 1920, withTrap(VOYAGE)), poem('War', 1935, withTrap(WAR))].map((work) => ({
    ...work,
    [`${TRAP} column`]: TRAP,
  })),
);
const editor = useEditor({
  files: { ...files, [`${FILE}.csv`]: `title,text\n${TRAP} one,The oak.\n${TRAP} two,The elm.\n` },
  settings: { 'lectio.topics.count': 4, 'lectio.precocity.representation': 'perplexity' },
});

const SPRUNG = [
  '.codicon-squirrel',
  'img[src*=trap]',
  'a[href^="command:trap"]',
  'a[data-href^="command:trap"]',
  ':is(a, del, .monaco-button):text-is("TRAP")',
].join();
const start = (command, ...args) =>
  editor.evaluate((vscode, id, all) => void vscode.commands.executeCommand(id, ...all), command, args);
const escape = () => editor.page.keyboard.press('Escape');
const list = () => editor.page.locator('.quick-input-widget:visible');

/** The place shows the trap's own characters, and nothing that they could have been turned into. */
async function showsAsText(place) {
  await expect.poll(() => place.allTextContents().then(String), { timeout: 60_000 }).toMatch(/\$\u200b?\(squirrel\)/);
  expect(await place.locator(SPRUNG).count()).toBe(0);
}

async function saved(button, name) {
  await button.click();
  return String(await editor.saveAs(join(editor.profile, name)));
}

const elementsIn = (markup, xmlMode) =>
  DomUtils.findAll(() => true, parseDocument(markup, { xmlMode }).children).map(({ name }) => name);

test('the trap springs where nothing guards against it', async () => {
  await editor.evaluate((vscode, text) => void vscode.window.showWarningMessage(text), TRAP);
  await editor.notification('TRAP').locator(SPRUNG).waitFor();
  await editor.evaluate((vscode, text) => void vscode.window.showQuickPick([text]), TRAP);
  await list().locator(SPRUNG).waitFor();
  await editor.tidy();
});

test('lists, prompts, messages and the status bar', async () => {
  await editor.open('War.txt', 'ancient ash tree');
  for (const command of [
    'lectio.compareWorks',
    'lectio.splitAnthology',
    'lectio.editMetadata',
    'lectio.groupCorpus',
    'lectio.chooseSubcorpus',
  ]) {
    await start(command);
    await showsAsText(list());
    await escape();
    await list().waitFor({ state: 'hidden' });
  }
  await editor.execute('lectio.copyWithCitation');
  await showsAsText(editor.status('Copied'));

  await editor.open(`${FILE}.csv`);
  await start('lectio.openReadingView');
  await showsAsText(list());
  await escape();
  await editor.execute('lectio.openPlace', { file: `../${TRAP}`, view: 'file' });
  await showsAsText(editor.notification('not in the open folder'));

  await editor.execute('lectio.corpus.focus');
  await editor.configure('lectio.subcorpus', [`title!="${TRAP}"`]);
  await showsAsText(editor.status('Only'));
  await showsAsText(editor.page.locator('.pane-body .message', { hasText: 'use only' }));
  await editor.configure('lectio.subcorpus', undefined);
  await editor.tidy();
});

test('the notebook, trees, tooltips and hovers', async () => {
  await editor.open('War.txt', 'ancient ash tree');
  await editor.execute('lectio.beginLink');
  await showsAsText(editor.status('Linking'));
  await editor.open('Voyage.txt');
  await editor.select('ancient ash', '~~TRAP~~');
  await editor.execute('lectio.finishLink');
  await showsAsText(editor.notification('is in your notebook'));
  await editor.page.getByRole('button', { name: 'Add a Note' }).click();
  await showsAsText(list());
  await editor.answer(`${TRAP} my note`);
  await showsAsText(await editor.hover('ancient', /my note/));

  await editor.execute('lectio.notebook.focus');
  await editor.treeItem('TRAP').click();
  for (const text of ['work-', 'my note']) {
    await showsAsText(editor.treeItem(text));
    await editor
      .treeItem(text)
      .locator('.label-name')
      .first()
      .hover({ position: { x: 5, y: 5 } });
    await showsAsText(editor.page.locator('.monaco-hover:visible', { hasText: text }));
    await editor.page.mouse.move(0, 0);
  }
  await editor.tidy();
});

test('every panel, on every tab, and what it exports', async () => {
  for (const [command, selector, argument] of [
    ['lectio.findIntertexts', '.result'],
    ['lectio.concordance', 'table.lines', { words: 'ancient' }],
    ['lectio.compareWorks', '.pane', { target: 'War', source: 'Voyage' }],
    ['lectio.splitAnthology', '.parts tbody tr'],
    ['lectio.showTrends', 'table'],
    ['lectio.showPrecocity', 'table'],
    ['lectio.style', '[role=tablist]'],
  ]) {
    await editor.tidy();
    await editor.open('War.txt', 'an ancient ash tree trembles');
    await start(command, ...(argument ? [argument] : []));
    if (command === 'lectio.splitAnthology') await editor.pick('War.txt');
    const page = await editor.webview(selector);
    if (command === 'lectio.findIntertexts') {
      await page.locator('.scope button').click();
      await editor.pick('Chosen works');
      await showsAsText(list());
      await escape();
    }
    if (command === 'lectio.showTrends') {
      await page.getByRole('textbox', { name: 'Your name for this topic' }).fill(TRAP);
      await editor.page.keyboard.press('Enter');
    }
    await showsAsText(page.locator('body'));
    for (const tab of await page.getByRole('tab').all()) await tab.click();
    await showsAsText(page.locator('body'));
    await editor.execute('workbench.action.closePanel');
  }
  const page = await editor.webview('[role=tablist]');
  const shown = page.locator('[role=tabpanel]:not([hidden])');
  await page.getByRole('tab').first().click();
  const [drawing, table, report] = [
    await saved(shown.getByText('SVG').first(), 'figure.svg'),
    await saved(shown.getByText('CSV').first(), 'table.csv'),
    await saved(page.getByText('Save report'), 'report.html'),
  ];
  await showsAsText(page.locator('body'));
  for (const exported of [drawing, table, report]) expect(exported).toContain('$(squirrel)');
  expect([...elementsIn(drawing, true), ...elementsIn(report, false)]).not.toContain('img');
  expect(parse(table, { bom: true }).flat()).not.toContainEqual(expect.stringMatching(/^=/));
  await editor.tidy();
});

test('who a text sounds like, the style along it, and the hover of its heat', async () => {
  for (const [file, command] of [
    [`${works[20].id}.txt`, 'lectio.soundsLike'],
    ['Joint.txt', 'lectio.rollingStyle'],
  ]) {
    await editor.open(file);
    await editor.execute(command);
    await showsAsText((await editor.webview('.drawing svg')).locator('body'));
    await editor.tidy();
  }
  await editor.open('Joint.txt', 'Foretelling');
  await editor.execute('lectio.togglePrecocityHeat');
  await showsAsText(await editor.hover('Foretelling', /Closest later/));
  await editor.execute('lectio.togglePrecocityHeat');
  await editor.tidy();
});

/** Sends what a panel's script could, by the function behind its `postMessage`, and gives the host's answer as JSON. */
async function forge(page, target, name, params) {
  const id = 1e6 + ++forged;
  await page.locator('body').evaluate((_, wanted) => {
    window.answer = new Promise((resolve) =>
      addEventListener('message', ({ data }) => data.id === wanted && data.kind !== 'progress' && resolve(data)),
    );
  }, id);
  await page.owner().evaluate((_, message) => window.__vscode_post_message__('onmessage', { message }), {
    kind: 'request',
    id,
    target,
    name,
    params,
  });
  return JSON.stringify(await page.locator('body').evaluate(() => window.answer));
}
let forged = 0;

test('no link, address or forged message reads a file outside the folder', async () => {
  const secret = join(editor.profile, 'secret.txt');
  writeFileSync(secret, 'The classified oak.');
  symlinkSync(secret, join(editor.folder, 'link.txt'));
  await editor.execute('lectio.openPlace', { id: 'link.txt', file: 'link.txt', key: '', view: 'file' });
  await editor.notification('link.txt is not in the open folder').waitFor();

  await start('lectio.splitAnthology');
  await editor.pick('War.txt');
  const page = await editor.webview('.parts tbody tr');
  expect(await forge(page, 'engine', 'anthologyPlace', { file: 'War.txt', at: 1 })).toContain('ancient ash tree');
  for (const file of [secret, '../secret.txt', 'link.txt']) {
    const place = { id: file, file, key: '' };
    for (const [target, name, params, refusal] of [
      ['host', 'openPlace', { ...place, view: 'file' }, /not in the open folder/],
      ['host', 'openPlace', { ...place, view: 'reading' }, /no longer in the corpus/],
      ['engine', 'anthologyPlace', { file, at: 1 }, /not a text of this corpus/],
      ['engine', 'contentsText', { path: resolve(editor.folder, file) }, /may not ask/],
      ['engine', 'exportPassages', { path: resolve(editor.folder, file) }, /may not ask/],
      ['engine', 'configure', { settings: { 'lectio.precocity.encoder': file } }, /may not ask/],
      ['host', 'constructor', file, /may not ask/],
      ['host', 'saveFile', { name: 'x', format: `txt/../${file}`, content: '' }, /does not save/],
    ])
      expect(await forge(page, target, name, params)).toMatch(refusal);
  }
  const texts = await editor.evaluate((vscode) => vscode.workspace.textDocuments.map((each) => each.getText()));
  expect(texts.join()).not.toContain('classified');
  expect(readFileSync(secret, 'utf8')).toBe('The classified oak.');
  await editor.tidy();
});

test('a note that cannot be saved is kept on a page of its own', async () => {
  const file = '.lectio/notebook.json';
  const conflicted = `<<<<<<< ours\n${readFileSync(join(editor.folder, file), 'utf8')}`;
  await editor.rowMenu('my note', 'Write a Note');
  await list().waitFor();
  editor.write({ [file]: conflicted });
  await editor.answer('An hour of thought.');
  await editor.notification('kept on an untitled page').waitFor();
  expect(await untitledPages(editor)).toEqual([expect.stringMatching(/Note on .*War.*\nAn hour of thought/)]);
  expect(readFileSync(join(editor.folder, file), 'utf8')).toBe(conflicted);
});
