import * as vscode from 'vscode';
import { describeProgress, registerCommand, setContext } from './commands';
import { requireRoots } from './folders';
import type { LiveCorpus } from './live-corpus';
import { plain } from './plain';
import type { Services } from './services';
import { counted } from './wording';

export function registerStatusBar(services: Services): void {
  const { context, corpus } = services;
  const item = vscode.window.createStatusBarItem('status', vscode.StatusBarAlignment.Left);
  item.name = 'Lectio';
  let wasIndexing = false;
  const refresh = () => {
    const isIndexing = corpus.state.kind === 'indexing';
    if (isIndexing !== wasIndexing) setContext('indexing', isIndexing);
    wasIndexing = isIndexing;
    const look = lookOf(corpus);
    if (look) Object.assign(item, look).show();
    else item.hide();
  };
  context.subscriptions.push(item, corpus.onDidChangeState(refresh));
  registerCommand(services, 'lectio.index', () => {
    requireRoots();
    corpus.update();
  });
  registerCommand(services, 'lectio.stopIndexing', () => corpus.state.kind === 'indexing' && corpus.stop());
}

function lookOf({ state, summary }: LiveCorpus): { text: string; tooltip: string; command: string } | undefined {
  if (state.kind === 'stopped') {
    return { text: '$(debug-pause) Lectio: stopped', tooltip: 'Click to go on indexing.', command: 'lectio.index' };
  }
  if (state.kind === 'failed') {
    const tooltip = `${state.message} Click to try again.`;
    return { text: '$(warning) Lectio: could not index', tooltip, command: 'lectio.index' };
  }
  // A look at the folder that finds nothing to index should not make the item flicker.
  if (state.kind === 'indexing' && (state.progress || !summary)) {
    const text = `$(sync~spin) Lectio: ${plain(describeProgress(state.progress ?? { message: 'Looking for texts' }))}`;
    return { text, tooltip: 'Click to stop indexing.', command: 'lectio.stopIndexing' };
  }
  if (!summary) return undefined;
  const problems = summary.problems.length ? ` See Problems for ${counted(summary.problems.length, 'warning')}.` : '';
  return {
    text: `$(book) Lectio: ${counted(summary.works, 'work')}`,
    tooltip: `${counted(summary.words, 'word')}, ready to search.${problems}`,
    command: 'workbench.view.extension.lectio',
  };
}
