import * as vscode from 'vscode';
import type { Position } from '../../store/place';
import { logFailure } from '../log';
import { readingOf } from '../places';
import type { Services } from '../services';

/** Lines above and below the screen, so that scrolling finds them labelled already. */
const MARGIN = 200;
/** In characters: `12.952` and a space. Labels of one width keep the verses aligned. */
const LABEL_WIDTH = 8;
/** A part without a number is cited by its heading, which stands in the text already. */
const HEADING = /“.*”(, )?/;

/** The editor does not count a label when it wraps, so a long one goes on the blank line above, or is cut to its last part. */
function decorationFor(document: vscode.TextDocument, label: string, at: Position) {
  const isLong = label.length >= LABEL_WIDTH || label.includes(' ');
  const above = isLong && !at.character && at.line > 0 && at.line <= document.lineCount;
  const goesAbove = above && document.lineAt(at.line - 1).isEmptyOrWhitespace;
  const place = new vscode.Position(at.line - Number(goesAbove), at.character);
  const contentText = goesAbove ? label : label.split(', ').at(-1)!;
  const width = `${Math.max(at.character ? 0 : LABEL_WIDTH, contentText.length + 1)}ch`;
  return { range: new vscode.Range(place, place), renderOptions: { before: { contentText, width } } };
}

/** Sets each citation beside the text that it begins. The reading view's own line numbers are no edition's. */
export function showCitations({ context, corpus, call, texts }: Services): void {
  const type = vscode.window.createTextEditorDecorationType({
    before: { color: new vscode.ThemeColor('editorCodeLens.foreground') },
  });
  let labelled = new WeakMap<vscode.TextEditor, { firstLine: number; lastLine: number }>();

  async function label(editor: vscode.TextEditor): Promise<void> {
    const { uri } = editor.document;
    if (!readingOf(uri) || !corpus.isReady || !editor.visibleRanges.length) return;
    const [top, bottom] = [editor.visibleRanges[0].start.line, editor.visibleRanges.at(-1)!.end.line];
    const done = labelled.get(editor);
    if (done && done.firstLine <= top && bottom <= done.lastLine) return;
    const lines = { firstLine: Math.max(0, top - MARGIN), lastLine: bottom + MARGIN };
    labelled.set(editor, lines);
    const { id } = (await texts.readingAt(uri))!;
    const citations = await call('citationsIn', { id, ...lines });
    if (labelled.get(editor) !== lines) return;
    if (citations.length) editor.options = { lineNumbers: vscode.TextEditorLineNumbersStyle.Off };
    editor.setDecorations(
      type,
      citations.flatMap(({ label, at }) => {
        const numbers = label.replace(HEADING, '');
        return numbers ? decorationFor(editor.document, numbers, at) : [];
      }),
    );
  }

  const labelAll = () => vscode.window.visibleTextEditors.forEach((editor) => void label(editor).catch(logFailure));
  const labelAgain = () => {
    labelled = new WeakMap();
    labelAll();
  };
  context.subscriptions.push(
    type,
    corpus.onDidChange(labelAgain),
    vscode.workspace.onDidChangeTextDocument(({ document }) => readingOf(document.uri) && labelAgain()),
    vscode.window.onDidChangeVisibleTextEditors(labelAll),
    vscode.window.onDidChangeTextEditorVisibleRanges(labelAll),
  );
}
