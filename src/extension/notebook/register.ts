import * as vscode from 'vscode';
import { registerCommand } from '../commands';
import { uriOfFile } from '../folders';
import type { Services } from '../services';
import { registerEntryCommands } from './entry-commands';
import { exportNotebook } from './export';
import { savedParallelsHover } from './hover';
import { registerLinking } from './linking';
import { Notebook } from './notebook';
import { registerNotebookTree } from './tree';

export function registerNotebook(services: Services): Notebook {
  const notebook = new Notebook(services);
  registerEntryCommands(services, notebook);
  registerLinking(services, notebook);
  registerNotebookTree(services, notebook);
  registerCommand(services, 'lectio.exportNotebook', () => exportNotebook(services, notebook));
  registerCommand(services, 'lectio.openNotebookFile', async () => {
    await vscode.window.showTextDocument(uriOfFile('.lectio/notebook.json'));
  });
  services.hovers.add(20, savedParallelsHover(notebook));
  return notebook;
}
