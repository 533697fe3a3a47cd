import * as vscode from 'vscode';
import { openPlace, type Destination } from '../places';
import { saveFile } from './save';
import { saveTable } from './table-export';

/** What every panel may ask of the editor. */
export const commonActions = {
  openPlace: async (destination: Destination) => void (await openPlace(destination)),

  concordance: async ({ words, language }: { words: string; language?: string }) =>
    void (await vscode.commands.executeCommand('lectio.concordance', { words, language })),

  copy: (text: string) => vscode.env.clipboard.writeText(text),

  /** Opens the settings whose names begin with `lectio.` and this. */
  openSettings: async (prefix: string) =>
    void (await vscode.commands.executeCommand('workbench.action.openSettings', `lectio.${prefix}`)),

  saveFile,
  saveTable,
};

export type CommonActions = typeof commonActions;
