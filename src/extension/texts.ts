import { basename } from 'node:path';
import * as vscode from 'vscode';
import { UserError } from '../base/user-error';
import type { DocumentQuery } from '../context/selection';
import type { DocumentInfo } from '../corpus/model';
import type { Range } from '../store/place';
import type { CallOptions } from './engine-client';
import { fileOf } from './folders';
import type { LiveCorpus } from './live-corpus';
import { fromEditorRange, readingOf } from './places';

/** Names the editor's documents and selections as the engine does. */
export class Texts {
  constructor(private readonly corpus: LiveCorpus) {}

  /** The corpus's documents in a file or a reading view. */
  async documentsAt(uri: vscode.Uri, options?: CallOptions): Promise<DocumentInfo[]> {
    const reading = readingOf(uri);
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
    const reading = readingOf(document.uri);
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

  /** What is selected in an editor, or its cursor. */
  async selection(editor = activeEditor(), options?: CallOptions): Promise<DocumentQuery & { range: Range }> {
    const range = fromEditorRange(editor.selection);
    return { ...(await this.query(editor.document, options)), range };
  }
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
