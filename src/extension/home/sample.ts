import { cp } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type * as vscode from 'vscode';
import { UserError } from '../../base/user-error';
import { openFolder, type Command } from '../arrival';
import { registerCommand } from '../commands';
import { roots } from '../folders';
import type { Services } from '../services';

const SAMPLE = 'State of the Union';

export const isSampleOpen = (): boolean => basename(roots()[0] ?? '') === SAMPLE;

export function registerSample(services: Services): void {
  registerCommand(services, 'lectio.openSample', async () => {
    if (isSampleOpen()) throw new UserError('The sample is open in this window already.');
    await openSample(services.context);
  });
}

export async function openSample(context: vscode.ExtensionContext, command?: Command): Promise<void> {
  // A copy, since notes made in the extension's own folder would be lost at its next update. Nothing is overwritten.
  const folder = join(context.globalStorageUri.fsPath, SAMPLE);
  await cp(context.asAbsolutePath('dist/sample'), folder, { recursive: true, force: false });
  await openFolder(context, folder, command);
}
