import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, extname, join, resolve, sep } from 'node:path';
import { launch, PATIENCE_MS, until } from './editor-launch.mjs';

export { until };

const THEMES = {
  light: ['Default Light Modern', 'vs'],
  dark: ['Default Dark Modern', 'vs-dark'],
  contrast: ['Default High Contrast', 'hc-black'],
};

/**
 * Opens a real editor with Lectio, on a new folder of `files` (name → content) or on an existing `folder`.
 * It waits for the index unless `indexed` is false, and clears away Lectio's greeting unless `greeted` is true.
 * Further options: user `settings`, `env`, a `vsix` to install in
 * place of the checkout, a `cache` folder that outlives the run, and a `workspace` file to open instead of the folder.
 */
export async function openEditor({ files = {}, folder, workspace, indexed = true, greeted = false, ...options } = {}) {
  const profile = realpathSync(mkdtempSync(join(tmpdir(), 'lectio-')));
  const root = resolve(folder ?? join(profile, 'texts'));
  mkdirSync(root, { recursive: true });
  writeInto(root, files);
  const editor = new Editor(root, profile, await launch(profile, workspace ? join(root, workspace) : root, options));
  editor.page.setDefaultTimeout(PATIENCE_MS);
  await editor.page.setViewportSize({ width: 1440, height: 900 });
  await until(() => editor.evaluate((vscode) => vscode.extensions.getExtension('lectio.lectio')?.isActive));
  if (indexed) await editor.indexed();
  if (indexed && !greeted) {
    await editor.evaluate((vscode) => vscode.extensions.getExtension('lectio.lectio').exports.greeted);
    await editor.tidy();
    await editor.execute('workbench.view.explorer');
  }
  return editor;
}

function writeInto(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** What a reader does. Methods that return a locator are Playwright's: they wait when they are used. */
class Editor {
  #launched;

  constructor(folder, profile, launched) {
    this.folder = folder;
    this.profile = profile;
    this.page = launched.page;
    this.#launched = launched;
  }

  /** Runs `(vscode, ...args) => …` in the extension host. It sees nothing of the test; JSON goes in and out. */
  evaluate(run, ...args) {
    return this.#launched.evaluate(run, ...args);
  }

  /** Runs a command by its id, and waits for it to finish. */
  execute(command, ...args) {
    return this.evaluate((vscode, id, all) => vscode.commands.executeCommand(id, ...all), command, args);
  }

  /** Runs a command from the palette, such as `Lectio: Find Intertexts`. */
  async palette(title) {
    await this.execute('workbench.action.showCommands');
    await quickInputOf(this.page).fill(`>${title}`);
    await this.pick(title);
  }

  /** Chooses the row of a quick pick that has this text, preferring one whose label is exactly that. */
  async pick(text) {
    const rows = this.page.locator('.quick-input-list .monaco-list-row:visible', { hasText: text });
    await rows.first().waitFor();
    const labels = await rows.evaluateAll((all) => all.map((row) => row.querySelector('.label-name')?.textContent));
    await rows.nth(Math.max(0, labels.indexOf(text))).click();
  }

  /** Answers a save dialog with a new file's path, and gives what was written there. */
  async saveAs(path) {
    await answerFileDialog(this.page, path, extname(path), () => statSync(path, { throwIfNoEntry: false })?.size);
    return readFileSync(path);
  }

  /** Answers an input box. A file dialog would race with it: use `saveAs` or `chooseFolder`. */
  async answer(text) {
    // A list that is still closing has a box to type in too, but no prompt.
    await this.page.locator('.quick-input-message').waitFor();
    await this.typeAndEnter(text);
  }

  /** In whichever list or input box is open. */
  async typeAndEnter(text) {
    await quickInputOf(this.page).fill(text);
    await quickInputOf(this.page).press('Enter');
  }

  chooseFile(path) {
    return answerFileDialog(this.page, path, sep, () => quickInputOf(this.page).isHidden());
  }

  chooseFolder(path) {
    return chooseFolderIn(this.page, path);
  }

  /** Shows a file in the first column, and selects the first occurrence of `text` in it. */
  async open(file, text) {
    const show = (vscode, path) =>
      vscode.window.showTextDocument(vscode.Uri.file(path), { viewColumn: 1 }).then(() => {});
    await this.evaluate(show, resolve(this.folder, file));
    if (text !== undefined) await this.select(text);
  }

  /** Selects from the first occurrence of `text` in the active editor to the end of `lastText` after it. */
  select(text, lastText = text) {
    return this.evaluate(
      (vscode, first, last) => {
        const editor = vscode.window.activeTextEditor;
        const start = editor.document.getText().indexOf(first);
        const end = editor.document.getText().indexOf(last, start);
        if (start < 0 || end < 0) throw new Error(`“${first}” is not in ${editor.document.fileName}.`);
        const [from, to] = [start, end + last.length].map((offset) => editor.document.positionAt(offset));
        editor.selection = new vscode.Selection(from, to);
        editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
        // The window has the selection once it has answered a later request.
        return vscode.commands.executeCommand('noop');
      },
      text,
      lastText,
    );
  }

  /** The visible editors from left to right, as `{name, scheme, column, line, selected}`; lines count from 1. */
  editors() {
    return this.evaluate((vscode) =>
      vscode.window.visibleTextEditors
        .filter(({ viewColumn }) => viewColumn)
        .sort((a, b) => a.viewColumn - b.viewColumn)
        .map(({ document, selection, viewColumn }) => ({
          name: document.uri.path.split('/').at(-1),
          scheme: document.uri.scheme,
          column: viewColumn,
          line: selection.start.line + 1,
          selected: document.getText(selection),
        })),
    );
  }

  /** Moves the pointer onto the first visible occurrence of a word, and returns where that is. */
  async pointAt(word) {
    const { x, y } = await until(() => this.page.evaluate(middleOfWord, word), `“${word}” to be on the screen`);
    await this.page.mouse.move(x - 2, y);
    await this.page.mouse.move(x, y, { steps: 2 });
    return { x, y };
  }

  /** Rests the pointer on a word until a hover that has `expected` in it appears, and returns the hover. */
  async hover(word, expected = /\S/) {
    const hover = this.page.locator('.monaco-hover:visible', { hasText: expected }).first();
    await until(async () => {
      await this.page.mouse.move(0, 0);
      await this.pointAt(word);
      return hover.waitFor({ timeout: 4000 }).then(
        () => true,
        () => false,
      );
    }, `a hover on “${word}” with ${expected}`);
    return hover;
  }

  /** Right-clicks a word and chooses an item. */
  async contextMenu(word, item) {
    const { x, y } = await this.pointAt(word);
    await this.page.mouse.click(x, y, { button: 'right' });
    await this.menuItem(item);
  }

  /** Moves a figure's tip with an arrow key, and waits for it. */
  async pointByKey(drawing, key) {
    // The figure may scroll under the mouse, which would then take the tip.
    await this.page.mouse.move(0, 0);
    await drawing.press(key);
    await drawing.locator('[aria-label="tip"] text').first().waitFor();
  }

  /** Right-clicks a row of a tree and chooses an item. */
  async rowMenu(row, item) {
    await this.treeItem(row).click({ button: 'right' });
    await this.menuItem(item);
  }

  async menuItem(name) {
    await this.page.getByRole('menuitem', { name }).first().hover();
    await this.page.keyboard.press('Enter');
  }

  /** The backgrounds and borders that extensions have drawn, in all editors or in one column. */
  decorations(column) {
    const within = column ? this.page.locator('.editor-group-container').nth(column - 1) : this.page;
    return within.locator('.view-overlays [class*="TextEditorDecorationType"]');
  }

  /** The citations in grey beside the text of a reading view. */
  citations() {
    const labels = this.page.locator('.view-line [class*="TextEditorDecorationType"]');
    return labels.evaluateAll((all) => all.map((each) => getComputedStyle(each, '::before').content.slice(1, -1)));
  }

  /** The content of the visible webview in which `selector` matches something. */
  webview(selector = 'body > :not(script)') {
    return webviewIn(this.page, selector);
  }

  treeItem(text) {
    return this.page.getByRole('treeitem').filter({ hasText: text }).first();
  }

  notification(text) {
    return this.page.locator('.notification-list-item', { hasText: text }).first();
  }

  status(text = 'Lectio') {
    return this.page.locator('.statusbar-item', { hasText: text }).first();
  }

  /** Waits until the corpus is ready, and has so many works if a number is given. */
  indexed(works) {
    return this.status(new RegExp(`Lectio: ${works?.toLocaleString('en') ?? '[\\d,]+'} works?`)).waitFor();
  }

  /** Writes files behind the editor's back. */
  write(files) {
    writeInto(this.folder, files);
  }

  /** Sets a user setting; `undefined` restores its default. */
  configure(name, value) {
    return this.evaluate((vscode, set) => vscode.workspace.getConfiguration().update(set.name, set.value, true), {
      name,
      value,
    });
  }

  /** `light`, `dark` or `contrast`. */
  async theme(kind) {
    const [name, className] = THEMES[kind];
    await this.configure('workbench.colorTheme', name);
    await this.page.locator(`.monaco-workbench.${className}`).waitFor();
  }

  screenshot(path) {
    return this.page.screenshot({ path });
  }

  /** Closes all tabs and messages, and drops unsaved edits, ready for the next test. */
  async tidy() {
    await this.page.keyboard.press('Escape');
    await this.execute('workbench.action.closeAllEditors');
    await this.execute('notifications.clearAll');
  }

  async close() {
    await this.#launched.close();
    rmSync(this.profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

const quickInputOf = (page) => page.locator('.quick-input-widget .quick-input-box input:visible');

/**
 * A file dialog fills in its own suggestion, which has this `ending`, a moment after it appears. It may then rewrite
 * the path or ignore Enter while it turns to the folder.
 */
async function answerFileDialog(page, path, ending, isDone) {
  const input = quickInputOf(page);
  await until(async () => (await input.inputValue()).endsWith(ending));
  await until(async () => {
    // Each step gives up quickly, since the dialog may close under it.
    const briefly = { timeout: 2000 };
    try {
      if (!(await input.isVisible())) return isDone();
      if ((await input.inputValue(briefly)) === path) await input.press('Enter', briefly);
      else await input.fill(path, briefly);
    } catch (error) {
      if (error.name !== 'TimeoutError') throw error;
    }
    await page.waitForTimeout(400);
    return isDone();
  }, path);
}

export const chooseFolderIn = (page, path) =>
  answerFileDialog(page, path + sep, sep, () => quickInputOf(page).isHidden());

export function webviewIn(page, selector) {
  return until(async () => {
    for (const outer of await page.locator('iframe.webview.ready:visible').all()) {
      const frame = outer.contentFrame().frameLocator('#active-frame');
      if (
        await frame
          .locator(selector)
          .count()
          .catch(() => 0)
      )
        return frame;
    }
  }, `a webview with ${selector}`);
}

/* global document, getComputedStyle, NodeFilter */
function middleOfWord(word) {
  for (const line of document.querySelectorAll('.editor-group-container .view-line')) {
    const index = line.textContent.replaceAll('\u00a0', ' ').indexOf(word);
    if (index < 0) continue;
    const nodes = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    let offset = index + Math.floor(word.length / 2);
    while (nodes.nextNode() && offset >= nodes.currentNode.length) offset -= nodes.currentNode.length;
    const letter = document.createRange();
    letter.setStart(nodes.currentNode, offset);
    letter.setEnd(nodes.currentNode, offset + 1);
    const { x, y, width, height } = letter.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }
}
