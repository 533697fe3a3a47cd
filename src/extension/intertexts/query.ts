import * as vscode from 'vscode';
import type { Selection } from '../../context/selection';
import type { Range } from '../../store/place';
import { columnBeside, toEditorRange } from '../places';

/** What is being searched for. It stays the same passage however its document is edited afterwards. */
export class Query {
  private readonly origin?: { document: vscode.TextDocument; text: string; version: number };
  readonly column: vscode.ViewColumn | undefined;

  constructor(
    private readonly asked: Selection,
    editor?: vscode.TextEditor,
  ) {
    const document = editor?.document;
    this.origin = document && { document, text: document.getText(), version: document.version };
    this.column = editor?.viewColumn;
  }

  get selection(): Selection {
    const { asked, origin } = this;
    if (!origin || 'text' in asked || asked.id !== undefined) return asked;
    const isAsItWas = !origin.document.isClosed && origin.document.version === origin.version;
    return isAsItWas ? asked : { ...asked, unsavedText: origin.text };
  }

  get uri(): vscode.Uri | undefined {
    return this.origin?.document.uri;
  }

  /** Where sources open. */
  get sourceColumn(): vscode.ViewColumn {
    return this.column ? columnBeside(this.column) : vscode.ViewColumn.One;
  }

  /** Keeps the passage in sight when its editor has had to make room. */
  reveal(range: Range): void {
    vscode.window.visibleTextEditors
      .find(({ document, viewColumn }) => viewColumn === this.column && this.isIn(document))
      ?.revealRange(toEditorRange(range), vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }

  /** Whether the query's ranges hold in a document. */
  isIn(document: vscode.TextDocument): boolean {
    return document.uri.toString() === this.uri?.toString() && document.getText() === this.origin?.text;
  }
}
