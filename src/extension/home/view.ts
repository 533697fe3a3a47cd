import * as vscode from 'vscode';
import { roots } from '../folders';
import { plain } from '../plain';
import type { Services } from '../services';
import { lacksOf, sentenceOf, TASKS, type Row } from './rows';
import type { Tour } from './tour';

/** What this corpus is, what it lacks, and what to do next. With no rows, the manifest's welcome shows. */
export function registerHomeView({ context, corpus, call }: Services, tour: Tour): void {
  const changed = new vscode.EventEmitter<void>();
  const tree = vscode.window.createTreeView<Row>('lectio.home', {
    treeDataProvider: {
      onDidChangeTreeData: changed.event,
      getTreeItem: ({ icon, label, tooltip, command: [command, ...args] }) => ({
        label,
        tooltip,
        iconPath: new vscode.ThemeIcon(icon),
        command: { title: label, command, arguments: args },
      }),
      async getChildren() {
        // The Corpus view says why indexing failed.
        const overview = roots().length ? await call('overview', {}).catch(() => undefined) : undefined;
        tree.message = overview?.works ? plain(sentenceOf(overview)) : undefined;
        return overview?.works ? [tour.row, ...lacksOf(overview), ...TASKS] : [];
      },
    },
  });
  const refresh = () => changed.fire();
  context.subscriptions.push(tree, corpus.onDidChange(refresh), tour.onDidMove(refresh));
}
