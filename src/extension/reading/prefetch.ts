import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { logFailure } from '../log';
import { fromEditorRange, toEditorRange } from '../places';
import type { Services } from '../services';
import { showsHover, showsMarks } from './settings';
import type { StrongestParallels } from './strongest';

const STILLNESS_MS = 500;
const BUSY_WAIT_MS = 250;
/** Between two searches, so that the scholar's own calls find the engine free. */
const REST_MS = 20;

/** Searches for the passages in view, one at a time, once the page is still and Lectio has nothing else to do. */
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
    const { call, texts } = this.services;
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    await this.turn(STILLNESS_MS, token);
    for (const editor of new Set([activeTextEditor ?? [], visibleTextEditors].flat())) {
      const { document, visibleRanges } = editor;
      // Every search in an unsaved text would have to read all of it again.
      const query = !document.isDirty && (await texts.queryIfInCorpus(document));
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

  private async turn(pause: number, token: vscode.CancellationToken): Promise<void> {
    const { corpus } = this.services;
    await sleep(pause);
    while (corpus.isBusy && !token.isCancellationRequested) await sleep(BUSY_WAIT_MS);
    if (token.isCancellationRequested || !corpus.isReady) throw new vscode.CancellationError();
  }
}
