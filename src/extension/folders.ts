import { isAbsolute, relative, resolve, sep } from 'node:path';
import * as vscode from 'vscode';
import { UserError } from '../base/user-error';

/** The folders of the corpus. */
export const roots = (): string[] =>
  (vscode.workspace.workspaceFolders ?? []).filter(({ uri }) => uri.scheme === 'file').map(({ uri }) => uri.fsPath);

export function requireRoots(): string[] {
  if (roots().length) return roots();
  throw new UserError('Open a folder of texts first (File › Open Folder), or run “Lectio: Open Sample Corpus”.');
}

/** The path from the open folder that holds it, with `/`; undefined outside them all. */
export function withinRoot(path: string): string | undefined {
  return roots()
    .map((root) => relative(root, path).split(sep).join('/'))
    .find((within) => !isAbsolute(within) && within.split('/')[0] !== '..');
}

/** The engine's name for a file in the open folders, which is its path from the first of them. */
export function fileOf({ scheme, fsPath }: vscode.Uri): string | undefined {
  if (scheme !== 'file' || withinRoot(fsPath) === undefined) return undefined;
  return relative(roots()[0], fsPath).split(sep).join('/');
}

/** Refuses any name that leads out of the open folders. */
export function uriOfFile(file: string): vscode.Uri {
  const path = resolve(roots()[0] ?? '', file);
  if (withinRoot(path) === undefined) throw new UserError(`${file} is not in the open folder.`);
  return vscode.Uri.file(path);
}
