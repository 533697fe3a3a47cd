import * as vscode from 'vscode';
import { PageHost } from '../panel/page-host';
import type { Services } from '../services';
import { actionsFor } from './actions';
import type { Marks } from './marks';
import type { ResultsState } from './page';
import type { Search } from './search';

export const RESULTS_VIEW = 'lectio.intertexts';
const ROOM_MADE = 'intertexts.roomMade';

/** The results, in the panel under the editors, so that target and source can stand side by side above them. */
export class ResultsView implements vscode.WebviewViewProvider {
  private view?: vscode.WebviewView;

  constructor(
    private readonly services: Services,
    private readonly search: Search,
    private readonly marks: Marks,
  ) {}

  async reveal(): Promise<void> {
    if (this.view?.visible) return;
    if (this.view) this.view.show(true);
    else await vscode.commands.executeCommand(`${RESULTS_VIEW}.focus`, { preserveFocus: true });
    await this.makeRoomOnce();
  }

  resolveWebviewView(view: vscode.WebviewView): void {
    const { services, search, marks } = this;
    const options = { name: 'intertexts', methods: ['provenance'], actions: actionsFor(services, search) } as const;
    const page = new PageHost<ResultsState, Partial<ResultsState>>(services, view.webview, options, () => search.state);
    const telling = search.onDidChange((changes) => page.tell(changes));
    this.view = view;
    marks.setVisible(true);
    view.onDidChangeVisibility(() => marks.setVisible(view.visible));
    view.onDidDispose(() => {
      vscode.Disposable.from(page, telling).dispose();
      marks.setVisible(false);
      this.view = undefined;
    });
  }

  /** A new editor's panel has room for only two results. After this its size is the reader's own. */
  private async makeRoomOnce(): Promise<void> {
    const { globalState } = this.services.context;
    if (globalState.get(ROOM_MADE)) return;
    await globalState.update(ROOM_MADE, true);
    for (let step = 0; step < 2; step++) await vscode.commands.executeCommand('workbench.action.decreaseViewHeight');
  }
}
