import * as vscode from 'vscode';
import { registerCommand } from './commands';
import { logFailure } from './log';
import type { Services } from './services';

const LOCKED = 'lockedTexts';

/** The editor can lock only its active tab, so a text waits here until it is that. No key reaches it before. */
const waiting = new Set<string>();
const asked = new vscode.EventEmitter<void>();

const openFiles = () =>
  vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .flatMap(({ input }) => (input instanceof vscode.TabInputText ? [input.uri.toString()] : []));

/** Call it before showing the file. One that the scholar has open already stays as she has it. */
export function lockOnOpening(uri: vscode.Uri): void {
  if (openFiles().includes(uri.toString())) return;
  waiting.add(uri.toString());
  asked.fire();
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
    }
    await vscode.commands.executeCommand('setContext', 'lectio.locked', locked.has(active()));
  };
  const unlocked = () => Promise.all([update(), remember()]);
  const lockActive = () => void update().catch(logFailure);

  const open = openFiles();
  for (const file of workspaceState.get<string[]>(LOCKED, [])) if (open.includes(file)) waiting.add(file);
  lockActive();
  subscriptions.push(
    asked.event(remember),
    vscode.window.onDidChangeActiveTextEditor(lockActive),
    // It may have been unlocked by the editor's own command.
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (document.isDirty && locked.delete(document.uri.toString())) unlocked().catch(logFailure);
    }),
  );
  registerCommand(services, 'lectio.editText', async () => {
    locked.delete(active());
    await vscode.commands.executeCommand('workbench.action.files.resetActiveEditorReadonlyInSession');
    await unlocked();
  });
}
