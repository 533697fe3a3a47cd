/** Large packages that few folders need. Each is a file of its own in dist/, which is read only when imported. */
const LAZY = ['unpdf'];

export const lazyEntries = LAZY.map((name) => ({ in: name, out: name }));

export const lazyPackages = {
  name: 'lazy-packages',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: new RegExp(`^(${LAZY.join('|')})$`) }, ({ path, kind }) =>
      kind === 'dynamic-import' ? { path, namespace: 'lazy' } : undefined,
    );
    onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
      contents: String.raw`module.exports = require(__dirname.replace(/[\\/]workers$/, '') + '/${path}.js');`,
    }));
  },
};
