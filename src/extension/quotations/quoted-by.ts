import * as vscode from 'vscode';
import { fullCitation } from '../../features/notebook/api';
import type { MarginNote } from '../../features/quotations/api';
import type { HoverRequest } from '../hover';
import { logFailure } from '../log';
import { joinMarkdown, md, placeLink, type Markdown } from '../markdown';
import { onDidChangeNotebook } from '../notebook/changes';
import { toEditorRange } from '../places';
import type { Services } from '../services';
import { counted, dateLabel } from '../wording';

/** Both the context key and the name under which the choice outlasts a restart. */
const SHOWN = 'lectio.showsQuotedBy';
const TYPING_PAUSE_MS = 700;

/** Says “quoted by 7 works” beside each passage of the last traced source, and names them in the hover. */
export class QuotedBy implements vscode.Disposable {
  private readonly type = vscode.window.createTextEditorDecorationType({
    after: { color: new vscode.ThemeColor('editorCodeLens.foreground'), fontStyle: 'italic', margin: '0 0 0 1.5em' },
    overviewRulerColor: new vscode.ThemeColor('editorOverviewRuler.infoForeground'),
    overviewRulerLane: vscode.OverviewRulerLane.Right,
  });
  private notes = new WeakMap<vscode.TextDocument, Promise<MarginNote[]>>();
  private typing?: NodeJS.Timeout;
  private readonly listeners: vscode.Disposable[];

  constructor(private readonly services: Services) {
    this.listeners = [
      services.corpus.onDidChange(() => this.renew()),
      onDidChangeNotebook(() => this.renew()),
      vscode.window.onDidChangeVisibleTextEditors(() => this.drawAll()),
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (!contentChanges.length || !this.notes.delete(document)) return;
        clearTimeout(this.typing);
        this.typing = setTimeout(() => this.drawAll(), TYPING_PAUSE_MS);
      }),
    ];
    void vscode.commands.executeCommand('setContext', SHOWN, this.isShown);
  }

  private get isShown(): boolean {
    return this.services.context.workspaceState.get(SHOWN, false);
  }

  async setShown(isShown: boolean): Promise<void> {
    await this.services.context.workspaceState.update(SHOWN, isShown);
    await vscode.commands.executeCommand('setContext', SHOWN, isShown);
    this.renew();
  }

  async hover({ document, position }: HoverRequest): Promise<Markdown | undefined> {
    const note = (await this.notesIn(document)).find(({ range }) => toEditorRange(range).contains(position));
    if (!note) return undefined;
    const { works, first } = note;
    const lines = first.map(
      (place) => md`${placeLink(fullCitation(place), place)}${place.date ? ` · ${dateLabel(place)}` : ''}`,
    );
    const more = works > first.length ? [`and ${works - first.length} more`] : [];
    return joinMarkdown([md`**Quoted by ${counted(works, 'work')}**`, ...lines, ...more], '  \n');
  }

  dispose(): void {
    clearTimeout(this.typing);
    for (const each of [this.type, ...this.listeners]) each.dispose();
  }

  private renew(): void {
    this.notes = new WeakMap();
    this.drawAll();
  }

  private drawAll(): void {
    for (const editor of vscode.window.visibleTextEditors) this.draw(editor).catch(logFailure);
  }

  private async draw(editor: vscode.TextEditor): Promise<void> {
    const asked = this.notesIn(editor.document);
    const notes = await asked;
    if (notes.length && asked !== this.notes.get(editor.document)) return;
    editor.setDecorations(
      this.type,
      notes.map(({ range, works }) => {
        const { end } = toEditorRange(range);
        const renderOptions = { after: { contentText: `quoted by ${counted(works, 'work')}` } };
        return { range: new vscode.Range(end, end), renderOptions };
      }),
    );
  }

  private notesIn(document: vscode.TextDocument): Promise<MarginNote[]> {
    const { call, corpus, texts } = this.services;
    if (!this.isShown || !corpus.isReady) return Promise.resolve([]);
    if (!this.notes.has(document)) {
      const ask = async () => {
        const query = await texts.queryIfInCorpus(document);
        return query ? call('quotedIn', { file: query.file, id: query.id, unsaved: texts.unsaved() }) : [];
      };
      this.notes.set(document, ask());
    }
    return this.notes.get(document)!;
  }
}
