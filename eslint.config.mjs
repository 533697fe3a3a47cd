import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// From the bottom up: a folder may import only itself and those before it.
const LAYERS = ['base', 'numeric', 'language', 'corpus', 'store', 'context', 'models', 'features', 'engine'];
const FRONTS = ['cli', 'extension'];
const FEATURES = readdirSync(new URL('src/features', import.meta.url));

const restrict = (files, ...patterns) => ({
  files: [files],
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});
const upTo = (folders) => `^(\\.\\./)+(${folders.join('|')})`;
const oneWay = (folders) => ({
  regex: `${upTo(folders)}/`,
  message: 'Imports run one way: see docs/development/architecture.md.',
});
const above = (layer) => oneWay([...LAYERS.slice(LAYERS.indexOf(layer) + 1), ...FRONTS]);
const throughApi = (folders) => ({
  regex: `${upTo(folders)}/(?!api$)`,
  message: 'Import a feature through its api.ts.',
});
const noEditor = { regex: '^vscode$', message: 'Only src/extension knows the editor.' };
const anyFeature = throughApi(['features/[^/]+']);

const layout = [
  ...LAYERS.map((layer) => restrict(`src/${layer}/**`, above(layer), noEditor)),
  ...FEATURES.map((name) =>
    restrict(
      `src/features/${name}/**`,
      above('features'),
      noEditor,
      throughApi(FEATURES.filter((each) => each !== name)),
    ),
  ),
  restrict('src/engine/*', above('engine'), noEditor, anyFeature),
  restrict('src/cli/**', oneWay(['extension', 'models']), noEditor, anyFeature),
  restrict('src/extension/**', oneWay(['cli', 'models']), anyFeature),
  restrict(
    'webview/**',
    { regex: '/src/', allowTypeImports: true, message: 'A panel imports only types from src.' },
    {
      regex: '/src/(?!features/[^/]+/api$|engine/protocol$|extension/)',
      message: 'Take types from an api.ts, the protocol or the panel’s host.',
    },
  ),
];

export default tseslint.config(
  { ignores: ['dist', '.vscode-test', 'test/fixtures'] },
  js.configs.recommended,
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['test/**/*.ts', 'scripts/**/*.ts', '*.ts', 'src/**/*.as.ts'],
    extends: [tseslint.configs.recommended],
  },
  {
    files: ['src/**/*.ts', 'webview/**/*.ts'],
    ignores: ['src/**/*.as.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }] },
  },
  {
    files: ['webview/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'TaggedTemplateExpression > TemplateLiteral > LogicalExpression[operator="&&"]',
          message: 'Lit would print “false”. Use when(), or nothing.',
        },
      ],
    },
  },
  ...layout,
);
