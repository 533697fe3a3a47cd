import * as vscode from 'vscode';
import { READING_SCHEME, readingOf, setReading, type Reading } from './places';
import type { Services } from './services';
import { textsInTabs } from './tabs';

const READINGS = 'readings';
const READ_ONLY = 'This is Lectio’s reading view. To change the text, edit its file.';
/** Without it the editor would decode by the scholar's `files.encoding`. */
const BYTE_ORDER_MARK = '\ufeff';

/** Serves reading views as read-only files, since the editor reopens only files after a restart. */
export function registerReadingFiles({ context, call, corpus, texts }: Services): void {
  const { workspaceState } = context;
  const remember = () =>
    workspaceState.update(
      READINGS,
      textsInTabs()
        .filter(readingOf)
        .map((uri) => [uri.toString(), readingOf(uri)]),
    );
  for (const [address, reading] of workspaceState.get<[string, Reading][]>(READINGS, []))
    setReading(vscode.Uri.parse(address), reading);

  const changed = new vscode.EventEmitter<vscode.FileChangeEvent[]>();
  let mtime = Date.now();
  const refuse = (): never => {
    throw vscode.FileSystemError.NoPermissions(READ_ONLY);
  };
  const files: vscode.FileSystemProvider = {
    onDidChangeFile: changed.event,
    watch: () => vscode.Disposable.from(),
    async stat(uri) {
      if (!(await texts.documentsAt(uri)).length) throw vscode.FileSystemError.FileNotFound(uri);
      return { type: vscode.FileType.File, ctime: 0, mtime, size: 0 };
    },
    async readFile(uri) {
      const { id } = (await texts.readingAt(uri))!;
      void remember();
      return Buffer.from(BYTE_ORDER_MARK + (await call('documentText', { id })));
    },
    readDirectory: () => [],
    createDirectory: refuse,
    writeFile: refuse,
    delete: refuse,
    rename: refuse,
  };
  context.subscriptions.push(
    vscode.workspace.registerFileSystemProvider(READING_SCHEME, files, {
      isCaseSensitive: true,
      isReadonly: new vscode.MarkdownString(READ_ONLY),
    }),
    vscode.window.tabGroups.onDidChangeTabs(({ opened, closed }) => opened.length + closed.length && remember()),
    corpus.onDidChange(() => {
      mtime = Date.now();
      const open = vscode.workspace.textDocuments.filter(({ uri }) => readingOf(uri));
      changed.fire(open.map(({ uri }) => ({ type: vscode.FileChangeType.Changed, uri })));
    }),
  );
}
