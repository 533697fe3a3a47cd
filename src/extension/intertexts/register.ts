import * as vscode from 'vscode';
import { registerCommand, withProgress } from '../commands';
import type { CallOptions } from '../engine-client';
import { onDidChangeNotebook } from '../notebook/changes';
import type { Services } from '../services';
import { Marks } from './marks';
import { prepareInBackground } from './preparing';
import { Query } from './query';
import { RESULTS_VIEW, ResultsView } from './results-view';
import { Search } from './search';

export function register(services: Services): void {
  const { context, call, corpus, texts } = services;
  const marks = new Marks();
  const view = new ResultsView(services, new Search(call, marks));
  context.subscriptions.push(
    marks,
    vscode.window.registerWebviewViewProvider(RESULTS_VIEW, view, {
      webviewOptions: { retainContextWhenHidden: true },
    }),
    corpus.onDidChange(() => view.post({ kind: 'changed', corpus: corpus.summary?.fingerprint })),
    onDidChangeNotebook(() => view.post({ kind: 'changed' })),
  );
  prepareInBackground(services);

  const findForText = async (given?: unknown) => {
    const text =
      typeof given === 'string'
        ? given
        : await vscode.window.showInputBox({ title: 'Find Intertexts', prompt: 'Type or paste a passage.' });
    if (text?.trim()) await view.show(new Query({ text }));
  };
  registerCommand(services, 'lectio.findIntertextsForText', findForText);
  registerCommand(services, 'lectio.findIntertexts', async () => {
    const editor = vscode.window.activeTextEditor;
    if (!editor) return findForText();
    const select = (options?: CallOptions) => texts.selection(editor, options);
    const selection = await (corpus.isReady ? select() : withProgress('Find Intertexts', select));
    await view.show(new Query(selection, editor));
  });
}
