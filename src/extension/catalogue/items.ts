import * as vscode from 'vscode';
import { lifeLabel } from '../../corpus/dates';
import type { Result } from '../../engine/protocol';
import type { BranchEntry, WorkEntry } from '../../features/catalogue/api';
import { toMarkdownString } from '../hover';
import { joinMarkdown, md } from '../markdown';
import { counted, dateLabel } from '../wording';

/** `path` is unique in the tree, so that what is unfolded stays so when the corpus changes. */
export type Node = { path: string } & (
  | BranchEntry
  | (WorkEntry & { relation?: string; original?: WorkEntry })
  | ({ kind: 'part' } & WorkEntry['parts'][number])
  | ({ kind: 'naming' } & Result<'namings'>[number])
  | ({ kind: 'copies' } & Result<'firstCopies'>)
);

export const OPEN_WORK = 'lectio.openWork';

const { None, Collapsed } = vscode.TreeItemCollapsibleState;
const MOST_COLUMNS_SHOWN = 12;

const shelfIcon = (groupedBy: string) =>
  groupedBy === 'author' ? 'person' : groupedBy === 'year' ? 'calendar' : 'library';

const opening = (part: WorkEntry['parts'][number]): vscode.Command => ({
  command: OPEN_WORK,
  title: 'Open',
  arguments: [part],
});

function tooltipOf(work: WorkEntry, relation?: string): vscode.MarkdownString {
  const { title, authors, translators, languageName, words, ordered, parts, columns } = work;
  const life = lifeLabel(work) && ` (${lifeLabel(work)})`;
  const lines = [
    md`**${title}**`,
    md`${authors.join('; ') || 'No author'}${life}`,
    ...(translators ? [md`Translated by ${translators.join('; ') || 'someone unnamed'}`] : []),
    md`${dateLabel(work) || 'No date'} · ${languageName} · ${counted(words, 'word')}${ordered ? '' : ', counts only'}`,
    ...Object.entries(columns)
      .slice(0, MOST_COLUMNS_SHOWN)
      .map(([name, value]) => md`${name}: ${value}`),
    md`*${parts[0].file}*${parts.length > 1 ? ` and ${parts.length - 1} more` : ''}`,
    ...(relation ? [md`It ${relation}.`] : []),
  ];
  return toMarkdownString(joinMarkdown(lines, '  \n'));
}

function workItem(work: Extract<Node, { kind: 'work' }>, groupedBy: string): vscode.TreeItem {
  const { title, authors, parts, relation, original } = work;
  const author = authors.length > 2 ? `${authors[0]} and others` : authors.join(' and ');
  const isUnderAuthor = groupedBy === 'author' && work.path.startsWith('/+');
  const facts = [isUnderAuthor ? '' : author, dateLabel(work), parts.length > 1 ? counted(parts.length, 'part') : ''];
  return {
    // Copies often share a title.
    label: work.path.startsWith('copies') && !parts[0].key ? work.id : title,
    description: relation ?? facts.filter(Boolean).join(' · '),
    tooltip: tooltipOf(work, relation),
    iconPath: new vscode.ThemeIcon(work.ordered ? 'book' : 'symbol-numeric'),
    collapsibleState: parts.length > 1 || original ? Collapsed : None,
    contextValue: relation ? 'copy' : 'work',
    command: opening(parts[0]),
  };
}

export function itemOf(node: Node, groupedBy: string): vscode.TreeItem {
  const id = node.path;
  const attention = (icon: string) => new vscode.ThemeIcon(icon, new vscode.ThemeColor('list.warningForeground'));
  switch (node.kind) {
    case 'work':
      return { id, ...workItem(node, groupedBy) };
    case 'part':
      return { id, label: node.key ? node.title : node.file.split('/').at(-1), command: opening(node) };
    case 'naming': {
      const label = `File names: ${node.label}`;
      const judge = node.isChosen ? 'You chose this' : 'Lectio judged this';
      return {
        id,
        label,
        description: counted(node.files, 'file'),
        tooltip: `${node.example} gives\n${node.reading}\n${judge}. Click to change it.`,
        iconPath: new vscode.ThemeIcon('info'),
        command: { command: 'lectio.chooseNamePattern', title: 'Change', arguments: [node] },
      };
    }
    case 'copies':
      return {
        id,
        label: 'Copies of other works',
        description: `${node.copies.length < node.count ? `the first ${node.copies.length} of ` : ''}${node.count.toLocaleString('en')}`,
        tooltip: 'A work that is here twice tops its own searches and counts double in reports. Leave one copy out.',
        iconPath: attention('copy'),
        collapsibleState: Collapsed,
        contextValue: 'copies',
      };
    case 'branch':
      return {
        id,
        label: node.label,
        description: node.works?.toLocaleString('en'),
        tooltip: node.life ? `${node.label} (${node.life})` : undefined,
        iconPath: node.isLack
          ? attention('question')
          : new vscode.ThemeIcon(node.works ? shelfIcon(groupedBy) : 'list-flat'),
        collapsibleState: Collapsed,
        contextValue: node.condition ? 'shelf' : undefined,
      };
  }
}
