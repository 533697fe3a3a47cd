import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { registerCommand } from './commands';
import type { Services } from './services';

export function registerSample(services: Services): void {
  const { context } = services;
  registerCommand(services, 'lectio.openSample', async () => {
    // A copy, since notes made in the extension's own folder would be lost at its next update. Nothing is overwritten.
    const folder = join(context.globalStorageUri.fsPath, 'State of the Union');
    await cp(context.asAbsolutePath('dist/sample'), folder, { recursive: true, force: false });
    const forceNewWindow = Boolean(vscode.workspace.workspaceFolders?.length);
    await vscode.commands.executeCommand('vscode.openFolder', vscode.Uri.file(folder), { forceNewWindow });
  });
}
