import * as vscode from 'vscode';
import { registerCommand } from '../commands';
import { logFailure } from '../log';
import type { Services } from '../services';
import { greet } from './greeting';
import { FIND_FROM_HOME, OPEN_MANUAL } from './rows';
import { registerSample } from './sample';
import { Tour } from './tour';
import { registerHomeView } from './view';

/** Register it last, since it may run any other command. Resolves once the scholar has been shown where to begin. */
export async function registerHome(services: Services): Promise<void> {
  const { context } = services;
  registerSample(services);
  registerHomeView(services, new Tour(services));
  registerCommand(services, OPEN_MANUAL, (page?: unknown) => {
    const name = typeof page === 'string' && /^[a-z-]+$/.test(page) ? page : 'README';
    const uri = vscode.Uri.joinPath(context.extensionUri, 'docs', 'manual', `${name}.md`);
    return vscode.commands.executeCommand('markdown.showPreview', uri);
  });
  registerCommand(services, FIND_FROM_HOME, () => {
    const isSelected = vscode.window.activeTextEditor?.selection.isEmpty === false;
    return vscode.commands.executeCommand(isSelected ? 'lectio.findIntertexts' : 'lectio.findIntertextsForText');
  });
  await greet(services).catch(logFailure);
}
