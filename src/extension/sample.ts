import { cp } from 'node:fs/promises';
import { basename, join } from 'node:path';
import * as vscode from 'vscode';
import { UserError } from '../corpus/user-error';
import { registerCommand } from './commands';
import { openFolder, roots, uriOfFile } from './folders';
import { logFailure } from './log';
import type { Services } from './services';

const SAMPLE = 'State of the Union';
const GREETED = 'sample.greeted';
/** The passage that the walkthrough starts from. */
const EXAMPLE = { file: '1862 Lincoln.txt', words: /We shall nobly save[^.]*\./ };

const isSampleOpen = () => basename(roots()[0] ?? '') === SAMPLE;

export function registerSample(services: Services): void {
  const { context } = services;
  registerCommand(services, 'lectio.openSample', async () => {
    if (isSampleOpen()) throw new UserError('The sample is open in this window already.');
    // A copy, since notes made in the extension's own folder would be lost at its next update. Nothing is overwritten.
    const folder = join(context.globalStorageUri.fsPath, SAMPLE);
    await cp(context.asAbsolutePath('dist/sample'), folder, { recursive: true, force: false });
    await openFolder(folder);
  });

  registerCommand(services, 'lectio.tryOnExample', async (command: string) => {
    await selectExample();
    await vscode.commands.executeCommand(`lectio.${command}`);
  });
  if (isSampleOpen() && !context.workspaceState.get(GREETED)) greet(context).catch(logFailure);
}

async function selectExample(): Promise<void> {
  if (!isSampleOpen()) throw new UserError('This example is in the sample. Run “Lectio: Open Sample Corpus” first.');
  const document = await vscode.workspace.openTextDocument(uriOfFile(EXAMPLE.file));
  const { index = 0, 0: words = '' } = EXAMPLE.words.exec(document.getText()) ?? {};
  const selection = new vscode.Range(document.positionAt(index), document.positionAt(index + words.length));
  await vscode.window.showTextDocument(document, { selection, preview: false });
}

async function greet({ workspaceState, extension }: vscode.ExtensionContext): Promise<void> {
  await workspaceState.update(GREETED, true);
  // This also has the editor load its walkthroughs. Until it has, it rejects this and would open another one than ours.
  vscode.commands.executeCommand('welcome.markStepComplete', `${extension.id}#start#corpus`).then(undefined, () => {});
  await selectExample();
  const offers: Record<string, [command: string, argument: string]> = {
    'Find Intertexts': ['lectio.tryOnExample', 'findIntertexts'],
    'Take the Tour': ['workbench.action.openWalkthrough', `${extension.id}#start`],
  };
  const greeting = 'This is Lectio’s sample. Who else spoke of the “last best hope”?';
  const choice = await vscode.window.showInformationMessage(greeting, ...Object.keys(offers));
  if (choice) await vscode.commands.executeCommand(...offers[choice]);
}
