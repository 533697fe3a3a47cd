import * as vscode from 'vscode';
import { UserError } from '../base/user-error';
import { isWithin } from '../base/within';
import type { Held } from '../features/notebook/api';
import type { DocumentRef, Place, Range } from '../store/place';
import { fileOf, roots, uriOfFile } from './folders';
import { showLocked } from './lock';
import { textsInTabs } from './tabs';

export const READING_SCHEME = 'lectio';
export const FOLLOW_PLACE = 'lectio.followPlace';

/** A Place, or a document with perhaps a range in it. The title names the reading view's tab. */
export interface Destination extends DocumentRef {
  title?: string;
  range?: Range;
  /** With it, the place is opened where edits and renames have since taken it. */
  digest?: string;
}

export interface OpenOptions {
  /** By default, where the document is already to be seen, else beside the text being read. */
  viewColumn?: vscode.ViewColumn;
  preserveFocus?: boolean;
}

export const toEditorRange = ({ start, end }: Range): vscode.Range =>
  new vscode.Range(start.line, start.character, end.line, end.character);

/** The editor's own ranges do not survive JSON. */
export const fromEditorRange = ({ start, end }: vscode.Range): Range => ({
  start: { line: start.line, character: start.character },
  end: { line: end.line, character: end.character },
});

export interface Reading {
  id: string;
  file: string;
  digest?: string;
}

/** By the tab's URI, which stays the same when its file is renamed or edited. */
const readings = new Map<string, Reading>();

export const setReading = (uri: vscode.Uri, { id, file, digest }: Reading): void =>
  void readings.set(uri.toString(), { id, file, digest });

/** Which document a reading view shows. */
export function readingOf(uri: vscode.Uri): Reading | undefined {
  if (uri.scheme !== READING_SCHEME) return undefined;
  const query = new URLSearchParams(uri.query);
  return (
    readings.get(uri.toString()) ?? {
      id: query.get('id') ?? '',
      file: query.get('file') ?? '',
      digest: query.get('digest') || undefined,
    }
  );
}

export const shows = ({ uri }: vscode.TextDocument, { id, file, view }: DocumentRef): boolean =>
  view === 'reading' ? readingOf(uri)?.id === id : fileOf(uri) === file;

const editorsShowing = (ref: DocumentRef): vscode.TextEditor[] =>
  vscode.window.visibleTextEditors.filter(({ document }) => shows(document, ref));

function uriOf(destination: Destination): vscode.Uri {
  const { id, file, view, title = id, digest = '' } = destination;
  if (view === 'file') {
    const uri = uriOfFile(file);
    if (isWithin(roots(), uri.fsPath)) return uri;
    throw new UserError(`${file} is not in the open folder.`);
  }
  const open = textsInTabs().find((uri) => readingOf(uri)?.id === id);
  // The manifest gives this folder's documents their language, and so their word wrap.
  const path = `/Reading view/${title.replace(/[\\/\s]+/g, ' ').slice(0, 80)}`;
  const query = new URLSearchParams({ id, file, digest }).toString();
  return open ?? vscode.Uri.from({ scheme: READING_SCHEME, path, query });
}

async function followed(destination: Destination): Promise<Destination> {
  if (!destination.digest && destination.view === 'file') return destination;
  const now = await vscode.commands.executeCommand<Place | null>(FOLLOW_PLACE, destination satisfies Held);
  if (now) return { ...now, range: destination.range && now.range };
  const name = destination.title ?? destination.file;
  if (!destination.digest) throw new UserError(`${name} is no longer in the corpus.`);
  throw new UserError(`This passage is no longer in ${name} as it was found.`);
}

/** Opens a place where it now is. A file that was not open yet is locked against stray keys. */
export async function openPlace(place: Destination, options: OpenOptions = {}): Promise<vscode.TextEditor> {
  const destination = await followed(place);
  const selection = destination.range && toEditorRange(destination.range);
  const viewColumn = options.viewColumn ?? columnFor(destination);
  const how = { viewColumn, preserveFocus: options.preserveFocus, preview: true, selection };
  const uri = uriOf(destination);
  const editor = await (destination.view === 'file' ? showLocked(uri, how) : vscode.window.showTextDocument(uri, how));
  const { AtTop, InCenter } = vscode.TextEditorRevealType;
  if (selection) editor.revealRange(selection, selection.isEmpty ? AtTop : InCenter);
  return editor;
}

function columnFor(destination: Destination): vscode.ViewColumn {
  const { viewColumn, tabs } = vscode.window.tabGroups.activeTabGroup;
  const elsewhere = editorsShowing(destination).find((editor) => editor.viewColumn !== viewColumn);
  return elsewhere?.viewColumn ?? (tabs.length ? columnBeside(viewColumn) : viewColumn);
}

/** Two columns take turns, so that following link after link does not split the window ever further. */
export const columnBeside = (column: vscode.ViewColumn): vscode.ViewColumn =>
  column > vscode.ViewColumn.One ? column - 1 : vscode.ViewColumn.Two;
