/**
 * The plugin for esbuild that lets all modules share one `import * as vscode`. Without it each copies the editor's
 * several hundred exports when it is loaded, which was most of the time that activation took.
 */
export const editorApi = {
  name: 'editor-api',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^vscode$/ }, ({ path, namespace }) =>
      namespace === 'editor-api' ? { path, external: true } : { path, namespace: 'editor-api' },
    );
    onLoad({ filter: /./, namespace: 'editor-api' }, () => ({ contents: "export * from 'vscode';" }));
  },
};
