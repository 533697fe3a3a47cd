import * as vscode from 'vscode';
import { toCsv, type Table } from '../../engine/csv';
import { openPlace, type Destination } from '../places';
import { saveFile } from './save';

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

  /** CSV has no comments, so the provenance is a last column, filled in the first row. */
  saveTable({ name, table, provenance }: { name: string; table: Table; provenance: string }) {
    const rows = table.rows.map((row, index) => [...row, index ? '' : provenance]);
    return saveFile({ name, format: 'csv', content: toCsv({ columns: [...table.columns, 'Provenance'], rows }) });
  },
};

export type CommonActions = typeof commonActions;
