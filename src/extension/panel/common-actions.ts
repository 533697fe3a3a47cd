import * as vscode from 'vscode';
import type { ConcordanceInput } from '../concordance/register';
import { openPlace, type Destination } from '../places';
import { saveFile } from './save';
import { saveTable } from './table-export';

/** What every panel may ask of the editor. */
export const commonActions = {
  openPlace: async (destination: Destination) => void (await openPlace(destination)),

  concordance: async (input: ConcordanceInput) =>
    void (await vscode.commands.executeCommand('lectio.concordance', input)),

  copy: (text: string) => vscode.env.clipboard.writeText(text),

  /** Opens the settings whose names begin with `lectio.` and this. */
  openSettings: async (prefix: string) =>
    void (await vscode.commands.executeCommand('workbench.action.openSettings', `lectio.${prefix}`)),

  saveFile,
  saveTable,
};

export type CommonActions = typeof commonActions;
