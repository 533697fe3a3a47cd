import * as vscode from 'vscode';
import { locusIn, type PlacedEntry } from '../../features/notebook/api';
import { roots } from '../folders';
import { toMarkdownString } from '../hover';
import { joinMarkdown, md } from '../markdown';
import { plain } from '../plain';
import type { Services } from '../services';
import { counted } from '../wording';
import { onDidChangeNotebook } from './changes';
import type { Notebook } from './notebook';
import { describeEnd, describeNote, excerpt, pairLabel } from './wording';

const { Collapsed, Expanded } = vscode.TreeItemCollapsibleState;

export const isLost = ({ target, source }: PlacedEntry): boolean => !target.passage || !source.passage;

class EntryItem extends vscode.TreeItem {
  constructor(
    readonly entry: PlacedEntry,
    label = pairLabel(entry),
  ) {
    super(label);
    const { id, target, source, verdict, found, note, tags } = entry;
    const hasChanged = Boolean(target.remark ?? source.remark);
    this.id = id;
    this.description = [...tags.map((tag) => `#${tag}`), excerpt(note, 80)].join(' ');
    this.contextValue = `${verdict}${isLost(entry) ? ' lost' : ''}`;
    this.iconPath = isLost(entry)
      ? new vscode.ThemeIcon('warning', new vscode.ThemeColor('list.warningForeground'))
      : new vscode.ThemeIcon(hasChanged ? 'info' : verdict === 'rejected' ? 'close' : found ? 'check' : 'link');
    this.tooltip = toMarkdownString(
      joinMarkdown([
        describeEnd(target),
        describeEnd(source),
        ...describeNote(entry),
        found ? md`Found as ${found.kind}: ${found.summary}` : 'Linked by hand',
      ]),
    );
    this.command = { command: 'lectio.openParallel', title: 'Open Both Passages', arguments: [{ entry }] };
  }
}

class Group extends vscode.TreeItem {
  constructor(
    id: string,
    label: string,
    readonly children: EntryItem[],
    state = Expanded,
  ) {
    super(label, state);
    this.id = id;
    this.description = String(children.length);
  }
}

/** What needs attention first, then a group for each work commented on, then what was rejected. */
function groupsOf(entries: PlacedEntry[]): Group[] {
  const items = (test: (entry: PlacedEntry) => boolean) => entries.filter(test).map((entry) => new EntryItem(entry));
  const works = new Map<string, EntryItem[]>();
  for (const entry of entries.filter((each) => each.verdict === 'accepted' && !isLost(each))) {
    const { title, authors } = entry.target;
    const work = [...authors.slice(0, 1), title].join(', ');
    if (!works.has(work)) works.set(work, []);
    works.get(work)!.push(new EntryItem(entry, `${locusIn(entry.target)} ~ ${entry.source.citation}`));
  }
  const rejected = items((entry) => entry.verdict === 'rejected' && !isLost(entry));
  return [
    new Group('lost', 'To re-attach', items(isLost)),
    ...[...works].map(([work, children]) => new Group(`work ${work}`, work, children)),
    new Group('rejected', 'Rejected', rejected, Collapsed),
  ].filter(({ children }) => children.length);
}

function failureItem(): vscode.TreeItem {
  const item = new vscode.TreeItem('Open the notebook’s file');
  item.iconPath = new vscode.ThemeIcon('go-to-file');
  item.command = { command: 'lectio.openNotebookFile', title: 'Open' };
  return item;
}

export function registerNotebookTree({ context }: Services, notebook: Notebook): void {
  const view = vscode.window.createTreeView<vscode.TreeItem>('lectio.notebook', {
    treeDataProvider: {
      onDidChangeTreeData: onDidChangeNotebook,
      getTreeItem: (item) => item,
      async getChildren(parent) {
        if (parent instanceof Group) return parent.children;
        if (!roots().length) return [];
        const { entries, failure } = await notebook.contents();
        view.message = failure && plain(failure);
        return failure ? [failureItem()] : groupsOf(entries);
      },
    },
  });
  const showBadge = async () => {
    const { entries, failure } = await notebook.contents();
    const value = failure ? 1 : entries.filter(isLost).length;
    view.badge = { value, tooltip: failure ?? `${counted(value, 'parallel')} to re-attach` };
  };
  context.subscriptions.push(view, onDidChangeNotebook(showBadge));
}
