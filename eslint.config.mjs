import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const analyses = ['intertexts', 'topics', 'trends', 'precocity', 'style', 'anthologies'];
// From the bottom up: a folder may import only its own layer and those before it.
const layers = [['numeric'], ['language'], ['corpus'], ['store'], analyses, ['engine'], ['cli'], ['extension']];

const restrict = (files, patterns) => ({
  files,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

const oneWayImports = layers.flatMap((folders, level) => {
  const above = folders.includes('extension') ? ['cli'] : layers.slice(level + 1).flat();
  return restrict(
    folders.map((folder) => `src/${folder}/**`),
    [
      { regex: `^(\\.\\./)+(${above.join('|')})/`, message: 'Imports run one way: see docs/architecture.md.' },
      ...(folders.includes('extension')
        ? []
        : [{ regex: '^vscode$', message: 'Only src/extension knows the editor.' }]),
    ],
  );
});

export default tseslint.config(
  { ignores: ['dist', '.vscode-test', 'test/fixtures'] },
  js.configs.recommended,
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['test/**/*.ts', '*.ts', 'src/**/*.as.ts'],
    extends: [tseslint.configs.recommended],
  },
  {
    files: ['src/**/*.ts', 'webview/**/*.ts'],
    ignores: ['src/**/*.as.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }] },
  },
  ...oneWayImports,
  restrict(
    ['webview/**'],
    [{ regex: '/src/', allowTypeImports: true, message: 'Webviews import protocol types only.' }],
  ),
);
