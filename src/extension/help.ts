import * as vscode from 'vscode';
import { registerCommand } from './commands';
import type { Services } from './services';

export function registerHelp(services: Services): void {
  const { extension, extensionUri } = services.context;
  registerCommand(services, 'lectio.getStarted', () =>
    vscode.commands.executeCommand('workbench.action.openWalkthrough', `${extension.id}#start`),
  );
  registerCommand(services, 'lectio.openManual', () =>
    vscode.commands.executeCommand('markdown.showPreview', vscode.Uri.joinPath(extensionUri, 'docs', 'first-day.md')),
  );
}
