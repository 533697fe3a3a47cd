import * as vscode from 'vscode';

export const readingSettings = (): vscode.WorkspaceConfiguration => vscode.workspace.getConfiguration('lectio.reading');

export const showsHover = (): boolean => readingSettings().get('hover') === true;
export const showsMarks = (): boolean => readingSettings().get('marginMarks') === true;
