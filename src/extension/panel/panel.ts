import * as vscode from 'vscode';
import { columnBeside } from '../places';
import type { Services } from '../services';
import { PageHost, type PageOptions } from './page-host';

export interface PanelOptions extends PageOptions {
  title: string;
  /** Settings that make its report stale, besides the seed and the subcorpus: `lectio.style` covers all under it. */
  settings?: string[];
  /** Whether an edit to the stop words makes it stale too. */
  usesStopWords?: boolean;
  /** For a panel about the text being read, which should stay in view. */
  beside?: boolean;
  onClose?: () => void;
}

/** One kind of webview panel, of which at most one is open. `Input` is what its script gets from `onShow`. */
export class Panel<Input = void, News = never> {
  private view?: vscode.WebviewPanel;
  private input?: Input;
  private page?: PageHost<Input | undefined, News>;

  constructor(
    private readonly services: Services,
    private readonly options: PanelOptions,
  ) {
    const settings = ['lectio.seed', 'lectio.subcorpus', ...(options.settings ?? [])];
    const { context, corpus } = services;
    context.subscriptions.push(
      corpus.onDidChange(() => this.page?.changed(corpus.summary?.fingerprint)),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (settings.some((name) => event.affectsConfiguration(name))) this.markStale();
      }),
    );
    // A panel beside a text depends on its selection, so it is not restored after a restart.
    if (options.beside) return;
    const deserializeWebviewPanel = (view: vscode.WebviewPanel) => {
      // A restored tab is handed over only once it is shown, perhaps after another has been opened.
      if (this.view) return Promise.resolve(void view.dispose());
      this.input = context.workspaceState.get(this.viewType);
      return Promise.resolve(void this.adopt(view));
    };
    context.subscriptions.push(
      vscode.window.registerWebviewPanelSerializer(this.viewType, { deserializeWebviewPanel }),
    );
  }

  show(input: Input, title = this.options.title): void {
    this.input = input;
    if (!this.options.beside) void this.services.context.workspaceState.update(this.viewType, input);
    this.view?.reveal();
    (this.view ?? this.open()).title = title;
    this.page?.show();
  }

  /** Shows its last input again, if it is open, without bringing it to the front. */
  refresh(): void {
    this.page?.show();
  }

  /** Tells the script's `onNews`, if the panel is open, without bringing it to the front. */
  tell(news: News): void {
    this.page?.tell(news);
  }

  /** For a change that neither the corpus's fingerprint nor the settings show. */
  markStale(): void {
    this.page?.changed();
  }

  private get viewType(): string {
    return `lectio.${this.options.title}`;
  }

  private open(): vscode.WebviewPanel {
    const { title, beside } = this.options;
    const { viewColumn, tabs } = vscode.window.tabGroups.activeTabGroup;
    const view = vscode.window.createWebviewPanel(
      this.viewType,
      title,
      beside && tabs.length ? columnBeside(viewColumn) : viewColumn,
      { enableFindWidget: true, retainContextWhenHidden: true },
    );
    return this.adopt(view);
  }

  private adopt(view: vscode.WebviewPanel): vscode.WebviewPanel {
    const { usesStopWords } = this.options;
    this.view = view;
    this.page = new PageHost(this.services, view.webview, this.options, () => this.input);
    const watcher = usesStopWords ? vscode.workspace.createFileSystemWatcher('**/.lectio/stop-words.*.txt') : undefined;
    for (const event of ['onDidCreate', 'onDidChange', 'onDidDelete'] as const)
      watcher?.[event](() => this.markStale());
    view.onDidDispose(() => {
      watcher?.dispose();
      this.page?.dispose();
      this.view = this.page = undefined;
      this.options.onClose?.();
    });
    return view;
  }
}
