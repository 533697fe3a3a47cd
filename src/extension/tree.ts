import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { UserError } from '../base/user-error';
import { registerCommand } from './commands';
import { logFailure } from './log';
import type { Services } from './services';

/** Rows are plain data, since they are compared. */
export interface Rows<Row> {
  /** Without `parent`, the top level. */
  childrenOf(parent?: Row): Promise<Row[]>;
  /** Its `id` is unique in the tree, and stays when the row changes. */
  itemOf(row: Row): vscode.TreeItem;
}

class TreeNode<Row> {
  /** From when the editor first asks for them. */
  children?: Promise<TreeNode<Row>[]>;
  constructor(public row?: Row) {}
}

/**
 * A view in the side bar. While the editor redraws a list it forgets that list's rows, and a click in their menu is
 * lost. So the new rows are fetched first, and only what differs is redrawn.
 */
export class Tree<Row> {
  readonly view: vscode.TreeView<unknown>;
  private readonly root = new TreeNode<Row>();
  private readonly changed = new vscode.EventEmitter<TreeNode<Row>[] | undefined>();
  private turn: Promise<unknown> = Promise.resolve();
  private isStale = false;

  constructor(
    { context }: Services,
    id: string,
    private readonly rows: Rows<Row>,
    options: Pick<vscode.TreeViewOptions<Row>, 'showCollapseAll' | 'canSelectMany'> = {},
  ) {
    const load = async (parent?: Row) => (await rows.childrenOf(parent)).map((row) => new TreeNode(row));
    this.view = vscode.window.createTreeView<TreeNode<Row>>(id, {
      ...options,
      treeDataProvider: {
        onDidChangeTreeData: this.changed.event,
        getTreeItem: ({ row }) => rows.itemOf(row!),
        getChildren: (node = this.root) => (node.children ??= load(node.row)),
      },
    });
    context.subscriptions.push(
      this.view,
      this.view.onDidChangeVisibility(() => this.catchUp()),
    );
  }

  /** A hidden view waits until it is shown. */
  readonly refresh = (): void => {
    this.isStale = true;
    this.catchUp();
  };

  private catchUp(): void {
    const redraw = async () => {
      if (!this.isStale || !this.view.visible) return;
      this.isStale = false;
      const nodes = await this.renew(this.root);
      this.changed.fire(nodes.includes(this.root) ? undefined : nodes);
    };
    this.turn = this.turn.then(redraw).catch(logFailure);
  }

  /** Renews what the editor has fetched below `node`, and gives the nodes that it must draw again. */
  private async renew(node: TreeNode<Row>): Promise<TreeNode<Row>[]> {
    if (!node.children) return [];
    const fetched = await Promise.all([node.children, this.rows.childrenOf(node.row)]).catch(logFailure);
    if (!fetched) {
      node.children = undefined;
      return [node];
    }
    const [before, rows] = fetched;
    const byId = new Map(before.map((child) => [this.rows.itemOf(child.row!).id, child]));
    const children = rows.map((row) => byId.get(this.rows.itemOf(row).id) ?? new TreeNode(row));
    const altered = children.filter((child, at) => !isDeepStrictEqual(child.row, rows[at]));
    children.forEach((child, at) => (child.row = rows[at]));
    node.children = Promise.resolve(children);
    const isSameList = children.length === before.length && children.every((child, at) => child === before[at]);
    const below = await Promise.all(children.map((child) => this.renew(child)));
    return isSameList ? [...altered, ...below.flat()] : [node];
  }
}

const rowOf = (argument: unknown): unknown =>
  Array.isArray(argument) ? argument.map(rowOf) : argument instanceof TreeNode ? argument.row : argument;

/** For a command in a row's menu, which gets the row and, if several are selected, all of those. */
export function registerRowCommand<Arguments extends unknown[]>(
  services: Services,
  id: string,
  run: (...args: Arguments) => unknown,
): void {
  registerCommand(services, id, (...args: unknown[]) => {
    // The palette passes nothing. A menu passes undefined for a row that has gone, or whose list is being redrawn.
    if (args.length && [args[0], args[1] ?? []].flat().some((row) => !row))
      throw new UserError('The list changed just as you chose that. Please choose it again.');
    return run(...(args.map(rowOf) as Arguments));
  });
}
