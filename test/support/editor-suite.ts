import { afterAll, afterEach, beforeAll } from 'vitest';
import { openEditor } from './editor.mjs';

type Editor = Awaited<ReturnType<typeof openEditor>>;

/** One editor for all the tests of a file. A test that fails leaves a screenshot in .vscode-test/. */
export function useEditor(options: object | (() => object)): Editor {
  let editor: Editor;
  beforeAll(async () => {
    editor = await openEditor(typeof options === 'function' ? await options() : options);
  });
  afterEach(async ({ task }) => {
    if (task.result?.state === 'fail') await editor.screenshot(`.vscode-test/${task.name.replace(/\W+/g, '-')}.png`);
  });
  afterAll(() => editor?.close());
  return new Proxy({} as Editor, {
    get: (_, name) => (typeof editor[name] === 'function' ? editor[name].bind(editor) : editor[name]),
  });
}
