import * as vscode from 'vscode';

export const allTabs = (): vscode.Tab[] => vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs);

export const textOf = ({ input }: vscode.Tab): vscode.Uri | undefined =>
  input instanceof vscode.TabInputText ? input.uri : undefined;

/** Unlike `workspace.textDocuments`, it has the tabs that have not been shown since a restart. */
export const textsInTabs = (): vscode.Uri[] => allTabs().flatMap((tab) => textOf(tab) ?? []);
