import * as vscode from 'vscode';
import { UserError } from '../../base/user-error';
import { showFailure } from '../commands';
import { columnBeside } from '../places';
import type { Services } from '../services';
import type { FromPanel, ToPanel } from './messages';
import { pageHtml } from './page-html';
import { Requests, type Permissions } from './requests';

export interface PanelOptions extends Permissions {
  /** Its script is built from webview/NAME/main.ts. */
  name: string;
  title: string;
  /** Settings that make its report stale, besides the seed and the subcorpus: `lectio.style` covers all under it. */
  settings?: string[];
  /** For a panel about the text being read, which should stay in view. */
  beside?: boolean;
  onClose?: () => void;
}

/** One kind of webview panel, of which at most one is open. `Input` is what its script gets from `onShow`. */
export class Panel<Input = void, News = never> {
  private view?: vscode.WebviewPanel;
  private input?: Input;
  private isReady = false;

  constructor(
    private readonly services: Services,
    private readonly options: PanelOptions,
  ) {
    const settings = ['lectio.seed', 'lectio.subcorpus', ...(options.settings ?? [])];
    const { context, corpus } = services;
    context.subscriptions.push(
      corpus.onDidChange(() => this.post({ kind: 'changed', corpus: corpus.summary?.fingerprint })),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (settings.some((name) => event.affectsConfiguration(name))) this.markStale();
      }),
      { dispose: () => void this.view?.dispose() },
    );
  }

  show(input: Input, title = this.options.title): void {
    this.input = input;
    this.view?.reveal();
    this.view ??= this.open();
    this.view.title = title;
    this.post({ kind: 'show', input });
  }

  /** Tells the script's `onNews`, if the panel is open, without bringing it to the front. */
  tell(news: News): void {
    this.post({ kind: 'news', news });
  }

  /** For a change that neither the corpus's fingerprint nor the settings show. */
  markStale(): void {
    this.post({ kind: 'changed' });
  }

  private post(message: ToPanel): void {
    if (this.isReady) void this.view?.webview.postMessage(message);
  }

  private open(): vscode.WebviewPanel {
    const { name, title, beside } = this.options;
    const folder = vscode.Uri.joinPath(this.services.context.extensionUri, 'dist', 'webview');
    const { viewColumn, tabs } = vscode.window.tabGroups.activeTabGroup;
    const view = vscode.window.createWebviewPanel(
      `lectio.${name}`,
      title,
      beside && tabs.length ? columnBeside(viewColumn) : viewColumn,
      { enableScripts: true, enableFindWidget: true, retainContextWhenHidden: true, localResourceRoots: [folder] },
    );
    const requests = new Requests(this.services.call, this.options, (message) => this.post(message));
    view.webview.onDidReceiveMessage((message: FromPanel) => {
      if (message.kind === 'request') void requests.answer(message);
      else if (message.kind === 'cancel') requests.cancel(message.id);
      else if (message.kind === 'failed') showFailure(new UserError(message.message));
      else {
        // The page starts afresh when it is moved to another window.
        requests.cancelAll();
        this.isReady = true;
        this.post({ kind: 'show', input: this.input });
      }
    });
    view.onDidDispose(() => {
      requests.cancelAll();
      this.view = undefined;
      this.isReady = false;
      this.options.onClose?.();
    });
    view.webview.html = pageHtml(view.webview, folder, name);
    return view;
  }
}
