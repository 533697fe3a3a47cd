import * as vscode from 'vscode';

export const notebookChanged = new vscode.EventEmitter<void>();

/** An entry was added, changed or removed, or its passages have moved. */
export const onDidChangeNotebook = notebookChanged.event;
