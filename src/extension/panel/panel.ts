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
      { dispose: () => void this.view?.dispose() },
    );
  }

  show(input: Input, title = this.options.title): void {
    this.input = input;
    this.view?.reveal();
    this.view ??= this.open();
    this.view.title = title;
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

  private open(): vscode.WebviewPanel {
    const { name, title, beside, usesStopWords } = this.options;
    const { viewColumn, tabs } = vscode.window.tabGroups.activeTabGroup;
    const view = vscode.window.createWebviewPanel(
      `lectio.${name}`,
      title,
      beside && tabs.length ? columnBeside(viewColumn) : viewColumn,
      { enableFindWidget: true, retainContextWhenHidden: true },
    );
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
