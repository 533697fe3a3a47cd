import * as vscode from 'vscode';
import { registerCommand, setContext } from './commands';
import { logFailure } from './log';
import type { Services } from './services';
import { textsInTabs } from './tabs';

const LOCKED = 'lockedTexts';

/** Texts to lock when their tab becomes active, since the editor can lock no other tab. */
const waiting = new Set<string>();
const asked = new vscode.EventEmitter<void>();

const unlockActive = () => vscode.commands.executeCommand('workbench.action.files.resetActiveEditorReadonlyInSession');

const openFiles = () => textsInTabs().map(String);

/** Shows a file and locks it. A file that was already open is not locked. */
export async function showLocked(uri: vscode.Uri, options: vscode.TextDocumentShowOptions): Promise<vscode.TextEditor> {
  const wasOpen = openFiles().includes(uri.toString());
  const editor = await vscode.window.showTextDocument(uri, options);
  // Only after it is shown: a tab opened without focus is briefly active, so the wrong one could be locked.
  if (!wasOpen) {
    waiting.add(uri.toString());
    asked.fire();
  }
  return editor;
}

/** Makes the texts that Lectio opens read-only, since a passage is often selected and one key would replace it. */
export function registerLock(services: Services): void {
  const { workspaceState, subscriptions } = services.context;
  const locked = new Set<string>();
  const active = () => vscode.window.activeTextEditor?.document.uri.toString() ?? '';
  // The editor forgets its locks when the window is reloaded.
  const remember = () => workspaceState.update(LOCKED, [...waiting, ...locked]);
  const update = async () => {
    const file = active();
    if (waiting.delete(file) && !vscode.window.activeTextEditor?.document.isDirty) {
      locked.add(file);
      await vscode.commands.executeCommand('workbench.action.files.setActiveEditorReadonlyInSession');
      // Another tab became active meanwhile, and may have been locked in its place.
      if (active() !== file) {
        waiting.add(file);
        if (!locked.has(active())) await unlockActive();
      }
    }
    setContext('locked', locked.has(active()));
  };
  const refresh = () => Promise.all([update(), remember()]);
  const lockActive = () => void update().catch(logFailure);

  const open = openFiles();
  for (const file of workspaceState.get<string[]>(LOCKED, [])) if (open.includes(file)) waiting.add(file);
  lockActive();
  subscriptions.push(
    asked.event(() => void refresh().catch(logFailure)),
    vscode.window.onDidChangeActiveTextEditor(lockActive),
    // It may have been unlocked by the editor's own command.
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (document.isDirty && locked.delete(document.uri.toString())) refresh().catch(logFailure);
    }),
  );
  registerCommand(services, 'lectio.editText', async () => {
    locked.delete(active());
    await unlockActive();
    await refresh();
  });
}
