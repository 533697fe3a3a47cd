import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { fileOf, roots, withinRoot } from './folders';
import { logFailure } from './log';
import type { Services } from './services';

const CORPUS_SIGNS = ['.lectio', 'metadata.csv'];
const PROGRAM_SIGNS = [
  ...['package.json', 'pyproject.toml', 'setup.py', 'Cargo.toml', 'go.mod', 'pom.xml', 'build.gradle'],
  ...['build.gradle.kts', 'CMakeLists.txt', 'composer.json', 'Gemfile', 'Package.swift', 'mix.exs', 'pubspec.yaml'],
];
const TEXT_FILES = '**/*.{txt,TXT,md,tess,xml,tei,html,htm,epub,docx,pdf,csv,tsv,jsonl,bz2}';
const PROGRAM_FILES = '**/*.{c,h,cpp,cs,go,java,js,jsx,kt,lua,php,py,rb,rs,scala,sh,swift,tf,ts,tsx,vue}';
const MOST_FILES_COUNTED = 1000;
/** Hidden files and folders, other than Lectio's own, and the locks that it holds while saving. */
const UNWATCHED = /(^|\/)(\.(?!lectio(\/|$))|node_modules\/)|\.lock$/;
const OWN_FILES = /^\.lectio(\/|$)/;
/** How often to repeat `expectEdit` while a file is being typed in. The engine remembers it for longer. */
const EXPECTED_MS = 5 * 60_000;

/** Starts indexing a folder of texts, and tells the corpus of every later change. */
export function registerWatching({ context, corpus }: Services): void {
  const onFileEvent = (isEdit: boolean) => (uri: vscode.Uri) => {
    const file = uri.scheme === 'file' ? withinRoot(uri.fsPath) : undefined;
    if (file === undefined || UNWATCHED.test(file)) return;
    // Lectio's own files are read at every update.
    corpus.invalidate(OWN_FILES.test(file) ? [] : isEdit ? [uri.fsPath] : undefined);
  };
  const [onEdited, onCameOrWent] = [onFileEvent(true), onFileEvent(false)];
  let expected = { file: '', at: 0 };
  const onTyped = ({ document }: vscode.TextDocumentChangeEvent) => {
    const file = document.isDirty && corpus.state.kind === 'ready' ? fileOf(document.uri) : undefined;
    if (!file || (file === expected.file && Date.now() - expected.at < EXPECTED_MS)) return;
    expected = { file, at: Date.now() };
    corpus.call('expectEdit', { file }).catch(logFailure);
  };
  const wakeForTexts = async () => {
    if ((await holdsTexts()) && corpus.state.kind === 'idle') corpus.update();
  };
  const watcher = vscode.workspace.createFileSystemWatcher('**/*');
  context.subscriptions.push(
    watcher,
    watcher.onDidChange(onEdited),
    watcher.onDidCreate(onCameOrWent),
    watcher.onDidDelete(onCameOrWent),
    // The watcher may report a save too late for a search that follows it.
    vscode.workspace.onDidSaveTextDocument(({ uri }) => onEdited(uri)),
    vscode.workspace.onDidChangeTextDocument(onTyped),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('lectio') || event.affectsConfiguration('files.exclude')) corpus.settingsChanged();
    }),
    vscode.workspace.onDidChangeWorkspaceFolders(() => {
      corpus.foldersChanged();
      wakeForTexts().catch(logFailure);
    }),
  );
  // Starting the engine in the same turn as activation would hold up the editor.
  setImmediate(() => void wakeForTexts().catch(logFailure));
}

async function holdsTexts(): Promise<boolean> {
  const has = (names: string[]) => roots().some((root) => names.some((name) => existsSync(join(root, name))));
  if (has(CORPUS_SIGNS)) return true;
  if (has(PROGRAM_SIGNS) || !roots().length) return false;
  const [texts, programs] = await Promise.all(
    [TEXT_FILES, PROGRAM_FILES].map((glob) => vscode.workspace.findFiles(glob, undefined, MOST_FILES_COUNTED)),
  );
  return texts.length > programs.length;
}
