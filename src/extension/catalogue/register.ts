import * as vscode from 'vscode';
import { writeCondition } from '../../corpus/conditions';
import { registerCommand } from '../commands';
import { logFailure } from '../log';
import { pick, plain } from '../plain';
import type { Services } from '../services';
import { registerRowCommand } from '../tree';
import { showCitations } from './citations';
import { editMetadata } from './edit-metadata';
import type { Node } from './items';
import { chooseNamePattern } from './name-pattern';
import { addCondition, chooseSubcorpus, setFilter, showActiveFilter } from './subcorpus';
import { CorpusView } from './view';
import { registerWorkActions } from './work-actions';

const NOTICE_MS = 10_000;

/** The works that a command in the view's menu is for: the selection, if the click was on it. */
function worksOf(clicked?: Node, selection?: Node[]): string[] {
  const nodes = selection?.some(({ path }) => path === clicked?.path) ? selection : [clicked];
  return nodes.flatMap((node) => {
    if (node?.kind === 'copies') return node.copies.map(({ copy }) => copy.id);
    return node?.kind === 'work' ? [node.id] : [];
  });
}

async function chooseGrouping({ call }: Services, view: CorpusView): Promise<void> {
  const columns = (await call('columns', {})).filter(
    ({ name, range }) => !range && !['author', 'title', 'file', 'id'].includes(name),
  );
  const choice = await pick(
    [
      { label: 'author', column: 'author' },
      { label: 'period', column: 'year' },
      ...columns.map(({ name }) => ({ label: name, column: name })),
    ].map((item) => ({ ...item, description: item.column === view.groupedBy ? 'as now' : '' })),
    { placeHolder: 'List the works by' },
  );
  if (choice) await view.groupBy(choice.column);
}

/** The engine changes the folder's own settings, but a workspace of several folders keeps them in its own file. */
async function tellOfRenames({ call }: Services): Promise<void> {
  const notice = await call('renameNotice', {});
  if (!notice) return;
  if (notice.isWarning) void vscode.window.showWarningMessage(plain(notice.message));
  else vscode.window.setStatusBarMessage(plain(notice.message), NOTICE_MS);
  if (notice.filter && vscode.workspace.workspaceFile) await setFilter(notice.filter);
}

export function register(services: Services): void {
  const view = new CorpusView(services);
  services.context.subscriptions.push(services.corpus.onDidChange(() => tellOfRenames(services).catch(logFailure)));
  showActiveFilter(services);
  showCitations(services);
  registerWorkActions(services);
  registerCommand(services, 'lectio.chooseNamePattern', (node?: Node) =>
    chooseNamePattern(services, node?.kind === 'naming' ? node.folders : undefined),
  );
  registerCommand(services, 'lectio.groupCorpus', () => chooseGrouping(services, view));
  registerCommand(services, 'lectio.chooseSubcorpus', () => chooseSubcorpus(services));
  registerCommand(services, 'lectio.clearSubcorpus', () => setFilter([]));
  registerRowCommand(
    services,
    'lectio.useOnlyThese',
    (node: Node) => node.kind === 'branch' && node.condition && addCondition(node.condition),
  );
  registerRowCommand(services, 'lectio.leaveOut', (node: Node, selection?: Node[]) =>
    addCondition(writeCondition('id', '!=', worksOf(node, selection))),
  );
  registerRowCommand(services, 'lectio.editMetadata', (node?: Node, selection?: Node[]) =>
    editMetadata(services, worksOf(node, selection)),
  );
}
