import * as vscode from 'vscode';
import { UserError } from '../../base/user-error';
import { showFailure } from '../commands';
import type { Services } from '../services';
import type { FromPanel, ToPanel } from './messages';
import { pageHtml } from './page-html';
import { Requests, type Permissions } from './requests';

export interface PageOptions extends Permissions {
  /** Its script is built from webview/NAME/main.ts. */
  name: string;
}

/** Loads a page into a panel's or a view's webview, and answers it. `input` is what its script gets from `onShow`. */
export class PageHost<Input, News = never> {
  private readonly requests: Requests;
  private isReady = false;

  constructor(
    { context, call }: Services,
    private readonly webview: vscode.Webview,
    options: PageOptions,
    private readonly input: () => Input,
  ) {
    const folder = vscode.Uri.joinPath(context.extensionUri, 'dist', 'webview');
    this.requests = new Requests(call, options, (message) => this.post(message));
    webview.options = { enableScripts: true, localResourceRoots: [folder] };
    webview.onDidReceiveMessage((message: FromPanel) => this.hear(message));
    webview.html = pageHtml(webview, folder, options.name);
  }

  show(): void {
    this.post({ kind: 'show', input: this.input() });
  }

  tell(news: News): void {
    this.post({ kind: 'news', news });
  }

  /** With the corpus's new fingerprint, or without one where something else has changed. */
  changed(corpus?: string): void {
    this.post({ kind: 'changed', corpus });
  }

  dispose(): void {
    this.requests.cancelAll();
    this.isReady = false;
  }

  private post(message: ToPanel): void {
    if (this.isReady) void this.webview.postMessage(message);
  }

  private hear(message: FromPanel): void {
    if (message.kind === 'request') void this.requests.answer(message);
    else if (message.kind === 'cancel') this.requests.cancel(message.id);
    else if (message.kind === 'failed') showFailure(new UserError(message.message));
    else {
      // The page starts afresh when it is moved to another window.
      this.requests.cancelAll();
      this.isReady = true;
      this.show();
    }
  }
}
