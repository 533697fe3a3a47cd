import { homedir } from 'node:os';
import { basename } from 'node:path';
import * as vscode from 'vscode';
import { saveWhole } from '../../base/save';
import { plain } from '../plain';

const FORMATS = {
  csv: 'Table',
  svg: 'Drawing',
  png: 'Picture',
  html: 'Web page',
  md: 'Markdown',
  xml: 'XML',
  docx: 'Word document',
};

export interface Export {
  /** Suggested, without its ending. */
  name: string;
  format: keyof typeof FORMATS;
  /** In base 64 for a PNG. */
  content: string | Uint8Array[];
}

// Not the corpus's own folder, where a saved report would lie among the texts.
let lastFolder = vscode.Uri.file(homedir());

/** Asks where to save an export, and writes it there. */
export async function saveFile({ name, format, content }: Export): Promise<void> {
  if (!Object.hasOwn(FORMATS, format)) throw new Error(`Lectio does not save .${format} files.`);
  const fileName = (name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['Lectio']).slice(0, 12).join('-');
  const uri = await vscode.window.showSaveDialog({
    defaultUri: vscode.Uri.joinPath(lastFolder, `${fileName}.${format}`),
    filters: { [FORMATS[format]]: [format] },
  });
  if (!uri) return;
  lastFolder = vscode.Uri.joinPath(uri, '..');
  // Excel takes a CSV file for UTF-8 only if it begins with a byte order mark.
  const mark = Buffer.from(format === 'csv' ? '\ufeff' : '');
  const parts = typeof content === 'string' ? [Buffer.from(content, format === 'png' ? 'base64' : 'utf8')] : content;
  const bytes = Buffer.concat([mark, ...parts]);
  // The editor's own way empties the file first, so a full disk would cost the former export too.
  await (uri.scheme === 'file' ? saveWhole(uri.fsPath, bytes) : vscode.workspace.fs.writeFile(uri, bytes));
  vscode.window.setStatusBarMessage(`Saved ${plain(basename(uri.path))}`, 5000);
}
