import { createHash } from 'node:crypto';
import { appendFileSync, readFileSync } from 'node:fs';

/** Large packages that few commands need. Each is a file of its own in dist/packages, read when it is first used. */
const LAZY = [
  'docx',
  'entities/decode',
  'htmlparser2',
  'iconv-lite',
  'iso-639-1',
  'iso-639-3',
  'jschardet',
  'jstat',
  'ml-matrix',
  'natural/lib/natural/stemmers/indonesian/stemmer_id.js',
  'stopwords-iso',
  'unpdf',
  'vscode-jsonrpc/node',
  'yaml',
  'yauzl',
];

const fileOf = (name) => `packages/${name.replace(/\.js$/, '').replaceAll('/', '-')}`;
const loading = (name) =>
  String.raw`require(__dirname.replace(/[\\/](workers|packages)$/, '') + '/${fileOf(name)}.js')`;

/** esbuild reads an imported name only where it is used, and keeps the prototype of what a module exports. */
const deferred = (name) => `
  let loaded;
  const get = (_, key) => {
    if (key === '__esModule') return true;
    loaded ??= ${loading(name)};
    return key === 'default' ? (loaded.default ?? loaded) : loaded[key];
  };
  module.exports = Object.create(new Proxy({}, { get }));`;

export const lazyEntries = LAZY.map((name) => ({ in: name, out: fileOf(name) }));

export const lazyPackages = {
  name: 'lazy-packages',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: new RegExp(`^(${LAZY.join('|')})$`) }, ({ path, kind }) =>
      kind === 'entry-point' ? undefined : { path, namespace: kind === 'import-statement' ? 'deferred' : 'lazy' },
    );
    onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({ contents: `module.exports = ${loading(path)};` }));
    onLoad({ filter: /./, namespace: 'deferred' }, ({ path }) => ({ contents: deferred(path) }));
  },
};

/** An index's version is a hash of the indexing bundle, which must therefore change when what it loads does. */
export function stamp(bundle, paths) {
  const hash = createHash('sha1');
  for (const path of paths) hash.update(readFileSync(path));
  appendFileSync(bundle, `// loads ${hash.digest('hex')}\n`);
}
