import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { UserError } from '../../base/user-error';
import { logFailure } from '../log';
import { fromEditorRange, toEditorRange } from '../places';
import type { Services } from '../services';
import { showsHover, showsMarks } from './settings';
import type { StrongestParallels } from './strongest';

/** Before the selection is searched for, and then before the rest of the page is. */
const STILLNESS_MS = { selection: 100, page: 400 };
/** In characters: a longer selection takes too long to search for unasked. */
const LONGEST_SELECTION = 1000;
const BUSY_WAIT_MS = 250;
/** Between two searches, so that the scholar's own calls find the engine free. */
const REST_MS = 20;

/** Searches for the selection and then for the passages in view, one at a time, once the page is still and Lectio has nothing else to do. */
export class Prefetcher implements vscode.Disposable {
  private run?: vscode.CancellationTokenSource;

  constructor(
    private readonly services: Services,
    private readonly strongest: StrongestParallels,
    private readonly onFound: (editor: vscode.TextEditor) => void,
  ) {}

  restart(): void {
    this.dispose();
    if (!showsHover() && !showsMarks()) return;
    this.run = new vscode.CancellationTokenSource();
    this.fetchAll(this.run.token).catch(logFailure);
  }

  dispose(): void {
    this.run?.cancel();
  }

  private async fetchAll(token: vscode.CancellationToken): Promise<void> {
    const { call } = this.services;
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    await this.turn(STILLNESS_MS.selection, token);
    if (activeTextEditor) await this.anticipate(activeTextEditor, token);
    await this.turn(STILLNESS_MS.page, token);
    for (const editor of new Set([activeTextEditor ?? [], visibleTextEditors].flat())) {
      const { document, visibleRanges } = editor;
      const query = await this.queryFor(document);
      if (!query) continue;
      for (const visible of visibleRanges) {
        const passages = await call('passagesIn', { ...query, range: fromEditorRange(visible) }, { token });
        if (passages.length) await call('prepareSearch', { selection: { ...query, range: passages[0] } }, { token });
        for (const range of passages.map(toEditorRange)) {
          if (this.strongest.knownAt(document, range.start)) continue;
          await this.turn(REST_MS, token);
          await this.strongest.find(document, query, range, token);
          this.onFound(editor);
        }
      }
    }
  }

  /** The engine keeps the ranking, so Find Intertexts has little left to do. */
  private async anticipate({ document, selection }: vscode.TextEditor, token: vscode.CancellationToken): Promise<void> {
    const length = document.offsetAt(selection.end) - document.offsetAt(selection.start);
    const query = length <= LONGEST_SELECTION && (await this.queryFor(document));
    if (!query) return;
    const search = { selection: { ...query, range: fromEditorRange(selection) }, top: 1, languages: 'own' } as const;
    await this.services.call('findIntertexts', search, { token }).catch((error) => {
      // The cursor may be where there are no words.
      if (!(error instanceof UserError)) throw error;
    });
  }

  /** Every search in an unsaved text would have to read all of it again. */
  private async queryFor(document: vscode.TextDocument) {
    return document.isDirty ? undefined : this.services.texts.queryIfInCorpus(document);
  }

  private async turn(pause: number, token: vscode.CancellationToken): Promise<void> {
    const { corpus } = this.services;
    await sleep(pause);
    while (corpus.isBusy && !token.isCancellationRequested) await sleep(BUSY_WAIT_MS);
    if (token.isCancellationRequested || !corpus.isReady) throw new vscode.CancellationError();
  }
}
