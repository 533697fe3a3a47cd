import * as vscode from 'vscode';
import type { Range } from '../../store/place';
import type { CallOptions } from '../engine-client';
import { Panel } from '../panel/panel';
import { toEditorRange } from '../places';
import type { Services } from '../services';

/** From 1. */
export interface CursorNews {
  line: number;
}

/** The panel of style along a text, and its ties to that text: the cursor one way, and marks at breaks the other. */
export class RollingStyle {
  private text?: { document: vscode.TextDocument; line: number; column?: vscode.ViewColumn };
  private breaks: Range[] = [];
  private readonly panel: Panel<{ view: 'rolling' }, CursorNews>;
  private readonly mark = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    borderWidth: '2px 0 0',
    borderStyle: 'dashed',
    borderColor: new vscode.ThemeColor('charts.orange'),
    overviewRulerColor: new vscode.ThemeColor('charts.orange'),
    overviewRulerLane: vscode.OverviewRulerLane.Full,
  });

  readonly actions = {
    /** The text may be untitled or outside the corpus, so it is not opened as a place. */
    reveal: async (range: Range) => {
      const { document, column } = this.text!;
      const selection = toEditorRange(range);
      const editor = await vscode.window.showTextDocument(document, { viewColumn: column, selection });
      editor.revealRange(selection, vscode.TextEditorRevealType.InCenter);
    },

    /** Asked here, not by the panel, so that an update reads the text as it then is. */
    rollingStyle: async ({ window }: { window?: number }, options: CallOptions) => {
      const { document, line } = this.text!;
      this.markBreaks([]);
      const { version } = document;
      const query = await this.services.texts.query(document, options);
      const report = await this.services.call('rollingStyle', { ...query, line, window }, options);
      if (document.version === version) this.markBreaks(report.breaks.map(({ place }) => place.range));
      return report;
    },
  };

  constructor(private readonly services: Services) {
    const onClose = () => this.markBreaks([]);
    this.panel = new Panel(services, {
      name: 'style',
      title: 'Style Along the Text',
      methods: [],
      actions: this.actions,
      beside: true,
      onClose,
    });
    services.context.subscriptions.push(
      this.mark,
      vscode.window.onDidChangeVisibleTextEditors(() => this.markBreaks(this.breaks)),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, selections }) => {
        if (this.follows(textEditor.document)) this.panel.tell({ line: selections[0].start.line + 1 });
      }),
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (!this.follows(document) || !contentChanges.length) return;
        this.markBreaks([]);
        this.panel.markStale();
      }),
    );
  }

  show({ document, selection, viewColumn }: vscode.TextEditor): void {
    this.text = { document, line: selection.start.line, column: viewColumn };
    this.panel.show({ view: 'rolling' });
  }

  private follows({ uri }: vscode.TextDocument): boolean {
    return uri.toString() === this.text?.document.uri.toString();
  }

  private markBreaks(breaks: Range[]): void {
    this.breaks = breaks;
    const hoverMessage = 'The style changes unusually near here.';
    const marks = breaks.map(({ start }) => ({ range: toEditorRange({ start, end: start }), hoverMessage }));
    for (const editor of vscode.window.visibleTextEditors)
      editor.setDecorations(this.mark, this.follows(editor.document) ? marks : []);
  }
}
