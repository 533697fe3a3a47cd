import * as vscode from 'vscode';
import { UserError } from '../../base/user-error';
import { showFailure } from '../commands';
import type { FromPanel, ToPanel } from '../panel/messages';
import { pageHtml } from '../panel/page-html';
import { Requests } from '../panel/requests';
import type { Services } from '../services';
import type { Query } from './query';
import type { Search } from './search';

export const RESULTS_VIEW = 'lectio.intertexts';
const ROOM_MADE = 'intertexts.roomMade';

export interface ResultsInput {
  hasQuery: boolean;
}

/** The results, in the panel under the editors, so that target and source can stand side by side above them. */
export class ResultsView implements vscode.WebviewViewProvider {
  private view?: vscode.WebviewView;

  constructor(
    private readonly services: Services,
    private readonly search: Search,
  ) {}

  async show(query: Query): Promise<void> {
    this.search.begin(query);
    this.announceQuery();
    if (this.view) this.view.show(true);
    else await vscode.commands.executeCommand(`${RESULTS_VIEW}.focus`, { preserveFocus: true });
    await this.makeRoomOnce();
  }

  /** A new editor's panel has room for only two results. After this its size is the reader's own. */
  private async makeRoomOnce(): Promise<void> {
    const { globalState } = this.services.context;
    if (globalState.get(ROOM_MADE)) return;
    await globalState.update(ROOM_MADE, true);
    for (let step = 0; step < 2; step++) await vscode.commands.executeCommand('workbench.action.decreaseViewHeight');
  }

  post(message: ToPanel): void {
    void this.view?.webview.postMessage(message);
  }

  resolveWebviewView(view: vscode.WebviewView): void {
    const { context, call } = this.services;
    const { search } = this;
    const folder = vscode.Uri.joinPath(context.extensionUri, 'dist', 'webview');
    const permissions = { methods: ['prepareSearch', 'judgements', 'provenance'], actions: search.actions } as const;
    const requests = new Requests(call, permissions, (message) => this.post(message));
    this.view = view;
    view.webview.options = { enableScripts: true, localResourceRoots: [folder] };
    view.webview.onDidReceiveMessage((message: FromPanel) => {
      if (message.kind === 'request') void requests.answer(message);
      else if (message.kind === 'cancel') requests.cancel(message.id);
      else if (message.kind === 'failed') showFailure(new UserError(message.message));
      else this.announceQuery();
    });
    search.setVisible(true);
    view.onDidChangeVisibility(() => search.setVisible(view.visible));
    view.onDidDispose(() => {
      requests.cancelAll();
      search.setVisible(false);
      this.view = undefined;
    });
    view.webview.html = pageHtml(view.webview, folder, 'intertexts');
  }

  private announceQuery(): void {
    this.post({ kind: 'show', input: { hasQuery: Boolean(this.search.query) } satisfies ResultsInput });
  }
}
