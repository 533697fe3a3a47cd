import * as vscode from 'vscode';
import { messageOf, UserError } from '../../base/user-error';
import type { Result } from '../../engine/protocol';
import type { BranchEntry } from '../../features/catalogue/api';
import { logFailure } from '../log';
import { plain } from '../plain';
import type { Services } from '../services';
import { Tree, type Rows } from '../tree';
import { counted } from '../wording';
import { itemOf, type Node } from './items';
import { activeFilter } from './subcorpus';

const VIEW = 'lectio.corpus';
const GROUPING = 'corpus.groupedBy';

/** Lists the works of the subcorpus. It asks the engine for one level at a time, and only while it can be seen. */
export class CorpusView implements Rows<Node> {
  private readonly tree: Tree<Node>;
  private copies: Result<'firstCopies'> = { count: 0, copies: [] };
  private search?: vscode.CancellationTokenSource;

  constructor(private readonly services: Services) {
    this.tree = new Tree(services, VIEW, this, { showCollapseAll: true, canSelectMany: true });
    const refresh = () => {
      this.search?.cancel();
      this.search = undefined;
      this.tree.refresh();
    };
    services.context.subscriptions.push(services.corpus.onDidChange(refresh));
  }

  get groupedBy(): string {
    return this.services.context.workspaceState.get(GROUPING, 'author');
  }

  async groupBy(column: string): Promise<void> {
    await this.services.context.workspaceState.update(GROUPING, column);
    this.tree.refresh();
  }

  itemOf(node: Node): vscode.TreeItem {
    return itemOf(node, this.groupedBy);
  }

  async childrenOf(node?: Node): Promise<Node[]> {
    if (!node) return this.topLevel();
    const within = (name: string) => `${node.path}/${name}`;
    if (node.kind === 'branch') return this.branch(node.at);
    if (node.kind === 'copies') {
      return node.copies.map(({ copy, original, relation }) => ({
        ...copy,
        original,
        relation,
        path: within(`${copy.languageName} ${copy.id}`),
      }));
    }
    if (node.kind !== 'work') return [];
    if (node.original) return [{ ...node.original, path: within('original') }];
    return node.parts.map((part) => ({ kind: 'part', ...part, path: within(part.id) }));
  }

  private async branch(at?: BranchEntry['at']): Promise<Node[]> {
    const entries = await this.services.call('catalogue', { by: this.groupedBy, at });
    return entries.map((entry) => ({
      ...entry,
      path:
        entry.kind === 'work'
          ? `/${at?.shelf}/${entry.languageName} ${entry.id}`
          : `/${entry.at.shelf ?? ''}/${entry.at.from ?? ''}-${entry.at.to ?? ''}`,
    }));
  }

  private async topLevel(): Promise<Node[]> {
    if (!vscode.workspace.workspaceFolders?.length) return [];
    const { view } = this.tree;
    const filter = activeFilter();
    try {
      const { call } = this.services;
      const [{ chosen, all }, shelves, namings] = await Promise.all([
        call('countWorks', {}),
        this.branch(),
        call('namings', {}),
      ]);
      view.description = filter.length
        ? `${chosen.toLocaleString('en')} of ${counted(all, 'work')}`
        : counted(all, 'work');
      const lead = chosen || !all ? 'Searches and reports use only' : 'No work matches the filter';
      view.message = filter.length ? plain(`${lead}: ${filter.join(', ')}`) : undefined;
      this.lookForCopies();
      return [
        ...namings.map((naming): Node => ({ kind: 'naming', ...naming, path: `naming ${naming.label}` })),
        ...(this.copies.count ? [{ kind: 'copies' as const, ...this.copies, path: 'copies' }] : []),
        ...shelves,
      ];
    } catch (error) {
      if (!(error instanceof UserError)) logFailure(error);
      view.description = undefined;
      view.message = error instanceof vscode.CancellationError ? 'Indexing was stopped.' : plain(messageOf(error));
      return [];
    }
  }

  /** The list is shown first, and the copies when they are known. */
  private lookForCopies(): void {
    if (this.search) return;
    this.search = new vscode.CancellationTokenSource();
    this.services.call('firstCopies', {}, { token: this.search.token }).then((copies) => {
      if (JSON.stringify(copies) === JSON.stringify(this.copies)) return;
      this.copies = copies;
      this.tree.refresh();
    }, logFailure);
  }
}
