import { basename } from 'node:path';
import * as vscode from 'vscode';
import { UserError } from '../base/user-error';
import type { DocumentQuery } from '../context/selection';
import type { DocumentInfo } from '../corpus/model';
import type { Held, Unsaved } from '../features/notebook/api';
import type { Place, Range } from '../store/place';
import type { Ask, CallOptions } from './engine-client';
import { fileOf } from './folders';
import type { LiveCorpus } from './live-corpus';
import { logFailure } from './log';
import { fromEditorRange, readingOf, setReading, type Reading } from './places';
import { textsInTabs } from './tabs';

/** Names the editor's documents and selections as the engine does. */
export class Texts {
  constructor(private readonly corpus: LiveCorpus) {
    // Updates the reading views first, since features look for a renamed text among them.
    corpus.onDidIndex(() => textsInTabs().forEach((uri) => void this.readingAt(uri).catch(logFailure)));
  }

  /** Which document a reading view shows, wherever edits and renames have since taken it. */
  async readingAt(uri: vscode.Uri, options?: CallOptions): Promise<Reading | undefined> {
    const reading = readingOf(uri);
    const [now] = reading ? await this.follow([reading], options) : [];
    if (now) setReading(uri, now);
    return readingOf(uri);
  }

  /** The corpus's documents in a file or a reading view. */
  async documentsAt(uri: vscode.Uri, options?: CallOptions): Promise<DocumentInfo[]> {
    const reading = await this.readingAt(uri, options);
    const file = reading?.file ?? fileOf(uri);
    if (file === undefined) return [];
    const documents = await this.corpus.call('documents', { file }, options);
    return documents.filter((each) => each.file === file && (!reading || each.id === reading.id));
  }

  /** For hovers and decorations: undefined unless the corpus is ready and this is one of its texts. Never wakes Lectio. */
  async queryIfInCorpus(document: vscode.TextDocument): Promise<DocumentQuery | undefined> {
    if (!this.corpus.isReady) return undefined;
    const [first] = await this.documentsAt(document.uri);
    return readingOf(document.uri) ? first && readingOf(document.uri) : fileQuery(document, first);
  }

  /** For commands: any text at all, whether saved, edited, untitled or outside the corpus. */
  async query(document: vscode.TextDocument, options?: CallOptions): Promise<DocumentQuery> {
    const reading = await this.readingAt(document.uri, options);
    if (reading) return reading;
    const [first] = await this.documentsAt(document.uri, options);
    if (first?.view === 'reading') {
      void vscode.commands.executeCommand('lectio.openReadingView', document.uri);
      throw new UserError('Lectio works on this file in its reading view. Choose the passage there.');
    }
    // The slash keeps an outside file from being taken for a namesake in the corpus.
    const ending = /\.(tess|md|txt)$/i.test(document.fileName) ? '' : '.txt';
    return (
      fileQuery(document, first) ?? {
        file: `/${basename(document.fileName)}${ending}`,
        unsavedText: document.getText(),
      }
    );
  }

  /** What is selected in an editor, or its cursor. Asked about later, it is still that passage, wherever it has moved. */
  async selection(editor = activeEditor(), options?: CallOptions): Promise<DocumentQuery & { range: Range }> {
    const range = fromEditorRange(editor.selection);
    const selection = { ...(await this.query(editor.document, options)), range };
    if (isOutside(selection.file) || selection.digest) return selection;
    return { ...selection, digest: await this.corpus.call('digestAt', selection, options) };
  }

  /** The editor's text of each of the folder's files that has unsaved edits. */
  unsaved(): Unsaved {
    return Object.fromEntries(
      vscode.workspace.textDocuments.flatMap((document) => {
        const file = document.isDirty && fileOf(document.uri);
        return file ? [[file, document.getText()]] : [];
      }),
    );
  }

  /** Where places that were found earlier now are in the editor's texts; null for one that is lost. */
  follow(places: Held[], options?: CallOptions): Promise<(Place | null)[]> {
    return this.corpus.call('followPlaces', { places: places.map(held), unsaved: this.unsaved() }, options);
  }

  /** Calls the engine. A selection that is sent again, as by a report's Update, goes with its text as it now is. */
  readonly call: Ask = (name, params, options) => {
    const renewed = <Value>(value: Value) =>
      isHeld(value) ? { ...value, unsavedText: this.unsaved()[value.file] } : value;
    const hasSelection = typeof params === 'object' && 'selection' in params;
    const sent = hasSelection ? { ...params, selection: renewed(params.selection) } : renewed(params);
    return this.corpus.call(name, sent, options);
  };
}

/** Whether the engine's name for a text is that of one outside the corpus, or typed. */
export const isOutside = (file: string): boolean => !/^[^/]/.test(file);

/** Only the fields needed to follow a place through edits. */
export const held = <From extends Held>({ file, id, digest, range }: From): Held & Pick<From, 'range'> => ({
  file,
  id,
  digest,
  range,
});

function isHeld(value: unknown): value is DocumentQuery {
  const { file, digest } = (value ?? {}) as Partial<DocumentQuery>;
  return Boolean(digest) && typeof file === 'string' && !isOutside(file);
}

function fileQuery(document: vscode.TextDocument, info?: DocumentInfo): DocumentQuery | undefined {
  if (info?.view !== 'file') return undefined;
  return { file: info.file, unsavedText: document.isDirty ? document.getText() : undefined };
}

export function activeEditor(): vscode.TextEditor {
  const editor = vscode.window.activeTextEditor;
  if (!editor) throw new UserError('Open a text and put the cursor in a passage first.');
  return editor;
}
