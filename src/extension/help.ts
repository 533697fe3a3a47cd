import * as vscode from 'vscode';
import { arrive, SHOW_WORKS, type Command } from './arrival';
import { registerCommand } from './commands';
import { roots } from './folders';
import { logFailure } from './log';
import { isSampleOpen } from './sample';
import type { Services } from './services';
import { GET_STARTED, LAST_BEST_HOPE, showExample, TRY_STEP } from './tour';

export function registerHelp(services: Services): void {
  const { context } = services;
  registerCommand(services, 'lectio.openManual', () => {
    const page = vscode.Uri.joinPath(context.extensionUri, 'docs', 'manual', 'first-day.md');
    return vscode.commands.executeCommand('markdown.showPreview', page);
  });
  if (!arrive(context)) greet(context).catch(logFailure);
}

async function greet({ workspaceState, globalState }: vscode.ExtensionContext): Promise<void> {
  if (isSampleOpen() && (await isFirstTime(workspaceState, 'sample.greeted'))) await greetInSample();
  if (!roots().length && (await isFirstTime(globalState, 'greeted'))) await vscode.commands.executeCommand(SHOW_WORKS);
}

async function isFirstTime(state: vscode.Memento, key: string): Promise<boolean> {
  if (state.get(key)) return false;
  await state.update(key, true);
  return true;
}

async function greetInSample(): Promise<void> {
  await vscode.commands.executeCommand(SHOW_WORKS);
  await showExample(LAST_BEST_HOPE);
  const offers: Record<string, Command> = {
    'Find Intertexts': [TRY_STEP, 'findIntertexts'],
    'Take the Tour': [GET_STARTED, 'intertexts'],
  };
  const greeting = 'This is Lectio’s sample. Who else spoke of the “last best hope”?';
  const choice = await vscode.window.showInformationMessage(greeting, ...Object.keys(offers));
  if (choice) await vscode.commands.executeCommand(...offers[choice]);
}
