import type * as vscode from 'vscode';
import type { Sides } from '../../features/compare/api';
import { registerCommand } from '../commands';
import { onDidChangeNotebook } from '../notebook/changes';
import type { Notebook } from '../notebook/notebook';
import { Panel } from '../panel/panel';
import type { Services } from '../services';
import { judgingActions } from './judging';
import { pickSide } from './pick-side';

export function registerCompare(services: Services, notebook: Notebook): void {
  const panel = new Panel<Sides, 'notebook changed'>(services, {
    name: 'compare',
    title: 'Compare Two Works',
    methods: ['mappedComparison', 'surroundings'],
    actions: judgingActions(notebook),
    usesStopWords: true,
  });
  services.context.subscriptions.push(onDidChangeNotebook(() => panel.tell('notebook changed')));
  registerCommand(services, 'lectio.compareWorks', async (given?: Sides | vscode.Uri) => {
    const input = given && 'target' in given ? given : await chooseWorks(services);
    if (input) panel.show(input);
  });
}

async function chooseWorks(services: Services): Promise<Sides | undefined> {
  const target = await pickSide(services, {
    title: 'Compare Two Works (1 of 2)',
    placeHolder: 'The work that you are commenting on',
    startsAtActive: true,
  });
  if (!target) return undefined;
  const source = await pickSide(services, {
    title: `Compare ${target.name} with (2 of 2)`,
    placeHolder: 'The work that it may echo, or a folder or an author',
  });
  return source && { target: target.side, source: source.side };
}
