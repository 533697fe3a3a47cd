import * as vscode from 'vscode';
import type { Intertext, Shade } from '../../features/intertexts/api';
import type { Range } from '../../store/place';
import { shows, toEditorRange } from '../places';
import type { Query } from './query';

const SHADE_OPACITIES = [0.07, 0.13, 0.2, 0.28, 0.38];

export interface Marked {
  query: Query;
  target: Range;
  chosen?: Intertext;
  shades?: Shade[];
}

/** In the editors: the target, the words that link it to the chosen source, and that source's other matches. */
export class Marks implements vscode.Disposable {
  private marked?: Marked;
  private readonly passage = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    borderWidth: '0 0 0 3px',
    borderStyle: 'solid',
    borderColor: '#e8731c',
    overviewRulerColor: '#e8731c',
    overviewRulerLane: vscode.OverviewRulerLane.Full,
  });
  private readonly word = vscode.window.createTextEditorDecorationType({
    backgroundColor: '#e8731c4d',
    borderRadius: '2px',
    textDecoration: 'underline',
    fontWeight: 'bold',
  });
  private readonly shades = SHADE_OPACITIES.map((opacity) =>
    vscode.window.createTextEditorDecorationType({
      backgroundColor: `rgba(56, 148, 230, ${opacity})`,
      overviewRulerColor: `rgba(56, 148, 230, ${2 * opacity})`,
      overviewRulerLane: vscode.OverviewRulerLane.Left,
    }),
  );
  private readonly listeners = [
    vscode.window.onDidChangeVisibleTextEditors((editors) => editors.forEach(this.draw)),
    vscode.workspace.onDidChangeTextDocument(({ document }) =>
      vscode.window.visibleTextEditors.filter((editor) => editor.document === document).forEach(this.draw),
    ),
  ];

  show(marked: Marked | undefined): void {
    this.marked = marked;
    vscode.window.visibleTextEditors.forEach(this.draw);
  }

  dispose(): void {
    vscode.Disposable.from(this.passage, this.word, ...this.shades, ...this.listeners).dispose();
  }

  private readonly draw = (editor: vscode.TextEditor): void => {
    const { document } = editor;
    const { query, target, chosen, shades = [] } = this.marked ?? {};
    const links = chosen?.evidence.links ?? [];
    const isTarget = target && query?.isIn(document);
    // A source's ranges are those of its saved text.
    const isSource = chosen && shows(document, chosen) && !document.isDirty;
    const set = (type: vscode.TextEditorDecorationType, ranges: Range[]) =>
      editor.setDecorations(type, ranges.map(toEditorRange));

    set(this.passage, [...(isTarget ? [target] : []), ...(isSource ? [chosen.range] : [])]);
    set(this.word, [
      ...(isTarget ? links.map((link) => link.target.range) : []),
      ...(isSource ? links.map((link) => link.source.range) : []),
    ]);
    const others = isSource
      ? shades.filter(({ range }) => !toEditorRange(chosen.range).contains(toEditorRange(range)))
      : [];
    this.shades.forEach((type, level) => {
      const atLevel = others.filter(({ strength }) => levelOf(strength) === level);
      set(
        type,
        atLevel.map(({ range }) => range),
      );
    });
  };
}

const levelOf = (strength: number) => Math.ceil(strength * SHADE_OPACITIES.length) - 1;
