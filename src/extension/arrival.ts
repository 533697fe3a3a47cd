import * as vscode from 'vscode';
import { roots } from './folders';
import { logFailure } from './log';

export type Command = [id: string, ...args: string[]];

const ARRIVAL = 'arrival';

export const SHOW_WORKS = 'lectio.corpus.focus';

/** Opens a folder, in a window of its own unless this one has none, and has that window run a command. */
export async function openFolder({ globalState }: vscode.ExtensionContext, path: string, command?: Command) {
  const uri = vscode.Uri.file(path);
  await globalState.update(ARRIVAL, command && { folder: uri.fsPath, command });
  await vscode.commands.executeCommand('vscode.openFolder', uri, { forceNewWindow: roots().length > 0 });
}

/** Runs the command that `openFolder` left for this window, and says whether there was one. */
export function arrive({ globalState }: vscode.ExtensionContext): boolean {
  const arrival = globalState.get<{ folder: string; command: Command }>(ARRIVAL);
  if (!arrival || arrival.folder !== roots()[0]) return false;
  globalState
    .update(ARRIVAL, undefined)
    .then(() => vscode.commands.executeCommand(...arrival.command))
    .then(undefined, logFailure);
  return true;
}
