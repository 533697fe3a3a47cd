import * as vscode from 'vscode';
import { roots } from '../folders';
import { plain } from '../plain';
import type { Services } from '../services';
import { Tree } from '../tree';
import { lacksOf, sentenceOf, TASKS, type Row } from './rows';
import type { Tour } from './tour';

const itemOf = ({ icon, label, tooltip, command: [command, ...args] }: Row): vscode.TreeItem => ({
  id: tooltip,
  label,
  tooltip,
  iconPath: new vscode.ThemeIcon(icon),
  command: { title: label, command, arguments: args },
});

/** What this corpus is, what it lacks, and what to do next. With no rows, the manifest's welcome shows. */
export function registerHomeView(services: Services, tour: Tour): void {
  const { context, corpus, call } = services;
  async function childrenOf(): Promise<Row[]> {
    // The Corpus view says why indexing failed.
    const overview = roots().length ? await call('overview', {}).catch(() => undefined) : undefined;
    view.message = overview?.works ? plain(sentenceOf(overview)) : undefined;
    return overview?.works ? [tour.row, ...lacksOf(overview), ...TASKS] : [];
  }
  const { view, refresh } = new Tree(services, 'lectio.home', { childrenOf, itemOf });
  context.subscriptions.push(corpus.onDidChange(refresh), tour.onDidMove(refresh));
}
