import * as vscode from 'vscode';
import type { Progress } from '../../base/job';
import { describeProgress, registerCommand } from '../commands';
import { logFailure } from '../log';
import type { Services } from '../services';

const STOP = 'lectio.stopPreparing';

/** Once the corpus is indexed, has the engine learn in the background what the best ranking needs. */
export function prepareInBackground(services: Services): void {
  const { context, corpus, call } = services;
  const item = vscode.window.createStatusBarItem('preparing', vscode.StatusBarAlignment.Left, -1);
  Object.assign(item, {
    name: 'Lectio’s learning',
    tooltip: 'You can search meanwhile. Click to stop.',
    command: STOP,
  });
  let running: vscode.CancellationTokenSource | undefined;
  let isDue = false;

  const onProgress = (progress: Progress) => {
    item.text = `$(sync~spin) ${describeProgress(progress)}`;
    item.show();
  };
  const prepare = async () => {
    if (running || !isDue) return;
    isDue = false;
    running = new vscode.CancellationTokenSource();
    await call('prepareSearch', {}, { token: running.token, onProgress }).catch(logFailure);
    running = undefined;
    item.hide();
    if (corpus.isReady) await prepare();
  };
  const stop = () => {
    isDue = false;
    running?.cancel();
  };
  context.subscriptions.push(
    item,
    corpus.onDidChange(() => {
      isDue = Boolean(corpus.summary?.works);
      void prepare();
    }),
  );
  registerCommand(services, STOP, stop);
}
