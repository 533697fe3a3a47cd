import * as vscode from 'vscode';
import type { Selection } from '../../context/selection';
import type { Passage } from '../../store/place';
import { columnBeside, openPlace, toEditorRange } from '../places';
import { isOutside } from '../texts';

/** What is being searched for, and the editor in which it was chosen. */
export class Query {
  readonly column: vscode.ViewColumn | undefined;
  private readonly uri: vscode.Uri | undefined;

  constructor(
    readonly selection: Selection,
    editor?: vscode.TextEditor,
  ) {
    this.column = editor?.viewColumn;
    this.uri = editor?.document.uri;
  }

  /** Where sources open. */
  get sourceColumn(): vscode.ViewColumn {
    return this.column ? columnBeside(this.column) : vscode.ViewColumn.One;
  }

  /** For a text outside the corpus, whose places are not followed: whether a document is it, still as it was searched. */
  isUnchangedIn(document: vscode.TextDocument): boolean {
    const { selection, uri } = this;
    return (
      'file' in selection && document.uri.toString() === uri?.toString() && document.getText() === selection.unsavedText
    );
  }

  async open(target: Passage): Promise<void> {
    const viewColumn = this.column;
    if (!isOutside(target.file)) await openPlace(target, { viewColumn });
    else if (this.uri)
      await vscode.window.showTextDocument(this.uri, { viewColumn, selection: toEditorRange(target.range) });
  }
}
