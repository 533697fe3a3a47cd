import { basename, isAbsolute, join, relative, sep } from 'node:path';
import * as vscode from 'vscode';
import { UserError } from '../corpus/user-error';

/** The folders of the corpus. */
export const roots = (): string[] =>
  (vscode.workspace.workspaceFolders ?? []).filter(({ uri }) => uri.scheme === 'file').map(({ uri }) => uri.fsPath);

function within(root: string, path: string): string | undefined {
  const parts = relative(root, path).split(sep);
  return parts[0] === '..' || isAbsolute(relative(root, path)) ? undefined : parts.join('/');
}

/** The engine's name for a file in the open folders. */
export function fileOf(uri: vscode.Uri): string | undefined {
  if (uri.scheme !== 'file') return undefined;
  const all = roots();
  for (const root of all) {
    const file = within(root, uri.fsPath);
    if (file !== undefined) return all.length > 1 ? `${basename(root)}/${file}` : file;
  }
}

/** Refuses any name that leads out of the open folders. */
export function uriOfFile(file: string): vscode.Uri {
  const all = roots();
  const [first, ...rest] = file.split('/');
  const root = all.length > 1 ? all.find((each) => basename(each) === first) : all[0];
  const path = root && join(root, all.length > 1 ? rest.join('/') : file);
  if (!root || !path || within(root, path) === undefined) throw new UserError(`${file} is not in the open folder.`);
  return vscode.Uri.file(path);
}
