import { afterAll, afterEach, beforeAll } from 'vitest';
import { openEditor } from './editor.mjs';

type Editor = Awaited<ReturnType<typeof openEditor>>;

/** One editor for all the tests of a file. A test that fails leaves a screenshot in .vscode-test/, and logs its messages. */
export function useEditor(options: object | (() => object)): Editor {
  let editor: Editor;
  beforeAll(async () => {
    editor = await openEditor(typeof options === 'function' ? await options() : options);
  });
  afterEach(async ({ task }) => {
    if (task.result?.state !== 'fail') return;
    await editor.screenshot(`.vscode-test/${task.name.replace(/\W+/g, '-')}.png`);
    const messages = editor.page.locator('.notification-list-item, .quick-input-widget:visible, .statusbar');
    console.error(`On the screen when “${task.name}” failed:`, await messages.allInnerTexts());
  });
  afterAll(() => editor?.close());
  return new Proxy({} as Editor, {
    get: (_, name) => (typeof editor[name] === 'function' ? editor[name].bind(editor) : editor[name]),
  });
}
