// Installs code-server: from conda-forge where there is a client for it, and otherwise from its makers' npm package.
import { cpSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { firstOnPath, run, toolsFolder } from './tools.mjs';

// The packages' own wrapper scripts mangle arguments with spaces in them.
const ENTRY = join('out', 'node', 'entry.js');
const condaFolder = join(toolsFolder, 'code-server');
const npmFolder = join(toolsFolder, 'code-server-npm');
const fromConda = { node: join(condaFolder, 'bin', 'node'), entry: join(condaFolder, 'share', 'code-server', ENTRY) };
const fromNpm = { node: process.execPath, entry: join(npmFolder, 'node_modules', 'code-server', ENTRY) };

/** The Node and the script that start code-server, which is installed first if need be. */
export function codeServer() {
  const installed = [fromConda, fromNpm].find(({ node, entry }) => existsSync(node) && existsSync(entry));
  if (installed) return installed;
  console.error(`Installing code-server into ${toolsFolder}…`);
  const conda = firstOnPath('micromamba', 'mamba', 'conda');
  return conda ? installWithConda(conda) : installWithNpm();
}

function installWithConda(conda) {
  const from = ['--override-channels', '--channel', 'conda-forge', 'code-server=4.114.0'];
  run(conda, ['create', '--yes', '--quiet', '--prefix', condaFolder, ...from]);
  return fromConda;
}

/** The package's own installer needs a compiler. Without it there is no terminal and no log file, and Lectio uses neither. */
function installWithNpm() {
  const draft = `${npmFolder}.draft`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true });
  const manifest = {
    // The last release for Node 20. These versions of ripgrep and argon2 come with their binaries.
    dependencies: { 'code-server': '4.100.3', '@vscode/ripgrep': '1.18.0' },
    overrides: { argon2: '0.44.0' },
  };
  writeFileSync(join(draft, 'package.json'), JSON.stringify(manifest));
  const editor = join(draft, 'node_modules', 'code-server', 'lib', 'vscode');
  for (const cwd of [draft, editor, join(editor, 'extensions')]) {
    run('npm', [
      'install',
      '--prefix',
      cwd,
      '--omit=dev',
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
    ]);
  }
  const ripgrep = `@vscode/ripgrep-${process.platform}-${process.arch}/bin/rg`;
  const wanted = join(editor, 'node_modules', '@vscode', 'ripgrep', 'bin', 'rg');
  cpSync(join(draft, 'node_modules', ripgrep), wanted);
  renameSync(draft, npmFolder);
  return fromNpm;
}
