import * as vscode from 'vscode';
import { messageOf, UserError } from '../../base/user-error';
import { describeProgress, withProgress } from '../commands';
import type { CallOptions } from '../engine-client';
import { logFailure } from '../log';
import { readingOf } from '../places';
import type { Services } from '../services';
import { HeatedText } from './heated-text';
import { Legend, type LegendState } from './legend';
import { Shading } from './shading';

const UNSAVED = 'Save this text to see its precocity.';

/** Keeps the visible texts shaded while heat is on. */
export class Heat implements vscode.Disposable {
  /** Present while heat is on; switching it off cancels its work. */
  private session?: vscode.CancellationTokenSource;
  private readonly texts = new Map<vscode.TextDocument, HeatedText | { reason: string }>();
  private readonly latest = new Map<vscode.TextDocument, { step?: string }>();
  private readonly shading = new Shading();
  private readonly legend = new Legend();
  private readonly subscriptions: vscode.Disposable[];

  constructor(private readonly services: Services) {
    this.subscriptions = [
      this.shading,
      this.legend,
      services.corpus.onDidIndex(() => this.refresh()),
      vscode.window.onDidChangeVisibleTextEditors(() => this.refresh()),
      vscode.window.onDidChangeActiveTextEditor(() => this.showLegend()),
      vscode.window.onDidChangeActiveColorTheme(() => this.showLegend()),
      vscode.workspace.onDidChangeTextDocument((event) => this.follow(event)),
      vscode.workspace.onDidCloseTextDocument((document) => document.isClosed && this.texts.delete(document)),
    ];
  }

  get isOn(): boolean {
    return this.session !== undefined;
  }

  of(document: vscode.TextDocument): HeatedText | undefined {
    const text = this.texts.get(document);
    return text instanceof HeatedText ? text : undefined;
  }

  /** Throws, leaving heat on for other texts, if this one has none. */
  async turnOn({ document }: vscode.TextEditor): Promise<HeatedText> {
    // This opens the reading view, and says so, where the file is read through one.
    await this.services.texts.query(document);
    const wasOn = this.isOn;
    this.session ??= new vscode.CancellationTokenSource();
    try {
      if (!this.of(document)) await withProgress('Precocity', (options) => this.load(document, options));
    } catch (error) {
      if (!wasOn) this.turnOff();
      throw error;
    }
    if (!wasOn) this.refresh(document);
    const text = this.texts.get(document);
    if (text instanceof HeatedText) return text;
    throw text ? new UserError(text.reason) : new vscode.CancellationError();
  }

  turnOff(): void {
    this.session?.cancel();
    this.session = undefined;
    this.texts.clear();
    this.latest.clear();
    this.paint();
  }

  dispose(): void {
    this.session?.cancel();
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private refresh(except?: vscode.TextDocument): void {
    if (!this.session || !this.services.corpus.isReady) return;
    for (const document of new Set(vscode.window.visibleTextEditors.map((editor) => editor.document))) {
      if (document === except) continue;
      this.load(document, { token: this.session.token }).catch(
        (error) => error instanceof UserError || logFailure(error),
      );
    }
    this.paint();
  }

  private async load(document: vscode.TextDocument, { token, onProgress }: CallOptions): Promise<void> {
    const { version } = document;
    const request: { step?: string } = {};
    this.latest.set(document, request);
    const finish = (text: HeatedText | { reason: string }) =>
      this.latest.get(document) === request && this.texts.set(document, text);
    try {
      const [info] = await this.services.texts.documentsAt(document.uri);
      const query = readingOf(document.uri) ?? (info?.view === 'file' && { file: info.file });
      if (!query)
        return void finish({
          reason: info
            ? 'Heat is shown in this file’s reading view.'
            : 'Heat is shown on the texts of the corpus, and this is not one of them.',
        });
      if (document.isDirty) return void (this.of(document) ?? finish({ reason: UNSAVED }));
      const heat = await this.services.call('precocityHeat', query, {
        token,
        onProgress: (progress) => {
          onProgress?.(progress);
          request.step = describeProgress(progress);
          this.showLegend();
        },
      });
      if (heat.reason) finish({ reason: `This text has no score. ${heat.reason}` });
      else if (document.version === version) finish(new HeatedText(document, heat));
      else if (!this.of(document)) finish({ reason: UNSAVED });
    } catch (error) {
      finish({ reason: messageOf(error) });
      throw error;
    } finally {
      if (this.latest.get(document) === request) this.latest.delete(document);
      this.paint();
    }
  }

  private follow({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (!this.texts.has(document)) return;
    this.of(document)?.follow(contentChanges);
    // Undoing back to the saved text touches no file, so nothing else would bring the heat back.
    if (!document.isDirty && !contentChanges.length)
      this.services.corpus.invalidate(document.uri.scheme === 'file' ? [document.uri.fsPath] : undefined);
    if (this.of(document)) this.paint();
  }

  private paint(): void {
    for (const editor of vscode.window.visibleTextEditors)
      this.shading.paint(editor, this.of(editor.document)?.passages ?? []);
    this.showLegend();
  }

  private showLegend(): void {
    this.legend.show(this.legendState(vscode.window.activeTextEditor?.document));
  }

  private legendState(document?: vscode.TextDocument): LegendState {
    if (!this.session || !document) return { kind: 'off' };
    const [text, request] = [this.texts.get(document), this.latest.get(document)];
    if (!text || request?.step) return { kind: 'working', step: request?.step };
    return text instanceof HeatedText ? { kind: 'shown', text, isStale: document.isDirty } : { kind: 'none', ...text };
  }
}
