import * as vscode from 'vscode';
import type { DocumentQuery } from '../../context/selection';
import type { Place, Range } from '../../store/place';
import type { CallOptions } from '../engine-client';
import { Panel } from '../panel/panel';
import { openPlace, shows, toEditorRange } from '../places';
import type { Services } from '../services';
import { isOutside } from '../texts';

/** From 1. */
export interface CursorNews {
  line: number;
}

/** The panel of style along a text, and its ties to that text: the cursor one way, and marks at breaks the other. */
export class RollingStyle {
  private text?: { document: vscode.TextDocument; query: DocumentQuery; line: number; column?: vscode.ViewColumn };
  /** Where the corpus last had the text, which may since have been renamed. */
  private found?: Place;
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
    /** A text that is untitled or outside the corpus cannot be opened as a place. */
    reveal: async (place: Place) => {
      const { document, column } = this.text!;
      if (!isOutside(place.file)) return void (await openPlace(place, { viewColumn: column }));
      const selection = toEditorRange(place.range);
      const editor = await vscode.window.showTextDocument(document, { viewColumn: column, selection });
      editor.revealRange(selection, vscode.TextEditorRevealType.InCenter);
    },

    /** Asked here, not by the panel, so that an update reads the text as it then is. */
    rollingStyle: async ({ window }: { window?: number }, options: CallOptions) => {
      const { document, query, line } = this.text!;
      this.markBreaks([]);
      const { version } = document;
      const current = isOutside(query.file) ? await this.services.texts.query(document, options) : query;
      const report = await this.services.texts.call('rollingStyle', { ...current, line, window }, options);
      this.found = report.ends[0].place;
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

  async show(editor: vscode.TextEditor): Promise<void> {
    const { range, ...query } = await this.services.texts.selection(editor);
    this.text = { document: editor.document, query, line: range.start.line, column: editor.viewColumn };
    this.found = undefined;
    this.panel.show({ view: 'rolling' });
  }

  private follows(document: vscode.TextDocument): boolean {
    const isFirst = document.uri.toString() === this.text?.document.uri.toString();
    return isFirst || (this.found !== undefined && shows(document, this.found));
  }

  private markBreaks(breaks: Range[]): void {
    this.breaks = breaks;
    const hoverMessage = 'The style changes unusually near here.';
    const marks = breaks.map(({ start }) => ({ range: toEditorRange({ start, end: start }), hoverMessage }));
    for (const editor of vscode.window.visibleTextEditors)
      editor.setDecorations(this.mark, this.follows(editor.document) ? marks : []);
  }
}
