import * as vscode from 'vscode';
import { locusIn, type PlacedEntry } from '../../features/notebook/api';
import { setContext } from '../commands';
import { roots } from '../folders';
import { toMarkdownString } from '../hover';
import { joinMarkdown, md } from '../markdown';
import { plain } from '../plain';
import type { Services } from '../services';
import { Tree } from '../tree';
import { counted } from '../wording';
import { onDidChangeNotebook } from './changes';
import type { Notebook } from './notebook';
import { describeEnd, describeNote, excerpt, pairLabel } from './wording';

type Row = { group: string; count: number } | { entry: PlacedEntry } | { failure: string };

const { Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
const LOST = 'To re-attach';
const REJECTED = 'Rejected';

const isLost = ({ target, source }: PlacedEntry): boolean => !target.passage || !source.passage;
const isUnderItsWork = (entry: PlacedEntry) => entry.verdict === 'accepted' && !isLost(entry);

/** What needs attention first, then a group for each work commented on, then what was rejected. */
function groupsOf(entries: PlacedEntry[]): Map<string, PlacedEntry[]> {
  const groups = new Map([[LOST, entries.filter(isLost)]]);
  const add = (group: string, entry: PlacedEntry) => groups.get(group)?.push(entry) ?? groups.set(group, [entry]);
  for (const entry of entries.filter(isUnderItsWork))
    add([...entry.target.authors.slice(0, 1), entry.target.title].join(', '), entry);
  for (const entry of entries) if (entry.verdict === 'rejected' && !isLost(entry)) add(REJECTED, entry);
  return groups;
}

function entryItem(entry: PlacedEntry): vscode.TreeItem {
  const { id, target, source, verdict, found, note, tags } = entry;
  const hasChanged = Boolean(target.remark ?? source.remark);
  return {
    id,
    label: isUnderItsWork(entry) ? `${locusIn(target)} ~ ${source.citation}` : pairLabel(entry),
    description: [...tags.map((tag) => `#${tag}`), excerpt(note, 80)].join(' '),
    contextValue: `${verdict}${isLost(entry) ? ' lost' : ''}`,
    iconPath: isLost(entry)
      ? new vscode.ThemeIcon('warning', new vscode.ThemeColor('list.warningForeground'))
      : new vscode.ThemeIcon(hasChanged ? 'info' : verdict === 'rejected' ? 'close' : found ? 'check' : 'link'),
    tooltip: toMarkdownString(
      joinMarkdown([
        describeEnd(target),
        describeEnd(source),
        ...describeNote(entry),
        found ? md`Found as ${found.kind}: ${found.summary}` : 'Linked by hand',
      ]),
    ),
    command: { command: 'lectio.openParallel', title: 'Open Both Passages', arguments: [{ entry }] },
  };
}

function itemOf(row: Row): vscode.TreeItem {
  if ('entry' in row) return entryItem(row.entry);
  if ('group' in row) {
    const { group, count } = row;
    const collapsibleState = group === REJECTED ? Collapsed : Expanded;
    return { id: `group ${group}`, label: group, description: String(count), collapsibleState };
  }
  return {
    id: 'open the file',
    label: 'Open the notebook’s file',
    iconPath: new vscode.ThemeIcon('go-to-file'),
    command: { command: 'lectio.openNotebookFile', title: 'Open' },
  };
}

export function registerNotebookTree(services: Services, notebook: Notebook): void {
  async function childrenOf(parent?: Row): Promise<Row[]> {
    if (!roots().length) return [];
    const { entries, failure } = await notebook.contents();
    const groups = groupsOf(entries);
    if (parent && 'group' in parent) return (groups.get(parent.group) ?? []).map((entry) => ({ entry }));
    view.message = failure && plain(failure);
    if (failure) return [{ failure }];
    return [...groups].flatMap(([group, { length: count }]) => (count ? { group, count } : []));
  }
  const { view, refresh } = new Tree(services, 'lectio.notebook', { childrenOf, itemOf });
  const showState = () => {
    const { entries, failure } = notebook.last;
    setContext('hasParallels', entries.length > 0);
    const value = failure ? 1 : entries.filter(isLost).length;
    view.badge = value ? { value, tooltip: failure ?? `${counted(value, 'parallel')} to re-attach` } : undefined;
  };
  services.context.subscriptions.push(onDidChangeNotebook(refresh), onDidChangeNotebook(showState));
}
