import * as vscode from 'vscode';
import type { Method } from '../../features/intertexts/api';
import { registerCommand, withProgress } from '../commands';
import type { CallOptions } from '../engine-client';
import { onDidChangeNotebook } from '../notebook/changes';
import type { Services } from '../services';
import { activeEditor } from '../texts';
import { Marks } from './marks';
import type { GroupName } from './page';
import { prepareInBackground } from './preparing';
import { Query } from './query';
import { RESULTS_VIEW, ResultsView } from './results-view';
import { Search } from './search';

export function register(services: Services): void {
  const { context, corpus, texts } = services;
  const marks = new Marks(services);
  const search = new Search(services, marks);
  const view = new ResultsView(services, search, marks);
  context.subscriptions.push(
    marks,
    vscode.window.registerWebviewViewProvider(RESULTS_VIEW, view, {
      webviewOptions: { retainContextWhenHidden: true },
    }),
    corpus.onDidChange(() => search.textsChanged()),
    onDidChangeNotebook(() => search.update({ notebook: search.state.notebook + 1 })),
  );
  prepareInBackground(services);

  const findTyped = async (given: unknown, box: vscode.InputBoxOptions, method?: Method) => {
    const text = typeof given === 'string' ? given : await vscode.window.showInputBox(box);
    if (!text?.trim()) return;
    if (method) search.update({ choices: { ...search.state.choices, method, dimensions: undefined } });
    search.begin(new Query({ text }), false);
    await view.reveal();
  };
  const findForText = (given?: unknown) =>
    findTyped(given, { title: 'Find Intertexts', prompt: 'Type or paste a passage.' });
  const findIn = async (editor: vscode.TextEditor, isByLine: boolean, openAt?: GroupName) => {
    const select = (options?: CallOptions) => texts.selection(editor, options);
    const selecting = corpus.isReady ? select() : withProgress('Find Intertexts', select);
    // The first time, the page takes longer to load than the search does.
    await Promise.all([
      view.reveal(),
      selecting.then((selection) => search.begin(new Query(selection, editor), isByLine, openAt)),
    ]);
  };
  registerCommand(services, 'lectio.findIntertextsForText', findForText);
  registerCommand(services, 'lectio.findScene', (given?: unknown) =>
    findTyped(
      given,
      { title: 'Find a Scene', prompt: 'Describe it in English.', placeHolder: 'a deathbed scene' },
      'meaning',
    ),
  );
  registerCommand(services, 'lectio.findByLine', () => findIn(activeEditor(), true));
  registerCommand(services, 'lectio.findIntertexts', (given?: { openAt?: GroupName }) => {
    const editor = vscode.window.activeTextEditor;
    return editor ? findIn(editor, false, given?.openAt) : findForText();
  });
}
