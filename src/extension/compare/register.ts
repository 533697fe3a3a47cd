import * as vscode from 'vscode';
import { UserError } from '../../base/user-error';
import type { WorkSearch } from '../../features/catalogue/api';
import { entryFor, type Changes, type Pair, type Stretch } from '../../features/notebook/api';
import { registerCommand } from '../commands';
import type { Ask } from '../engine-client';
import { pickOneOf } from '../long-pick';
import { onDidChangeNotebook } from '../notebook/changes';
import type { Found, Notebook } from '../notebook/notebook';
import { Panel } from '../panel/panel';
import type { Services } from '../services';
import { counted, dateLabel } from '../wording';

export type CompareInput = Pair<string>;

const actionsFor = (notebook: Notebook) => ({
  /** Each parallel's entry, or null. */
  async entries(pairs: Pair<Stretch>[]) {
    const { entries, failure } = await notebook.contents();
    if (failure) throw new UserError(failure);
    return pairs.map((pair) => {
      const entry = entryFor(entries, pair);
      return entry ? { verdict: entry.verdict, note: entry.note, tags: entry.tags } : null;
    });
  },

  save: async ({ parallel, changes }: { parallel: Found; changes: Changes }) =>
    void (await notebook.save(parallel, changes)),
  remove: (parallel: Found) => vscode.commands.executeCommand<void>('lectio.removeParallel', parallel),
  copyWithCitation: (parallel: Found) => vscode.commands.executeCommand<void>('lectio.copyWithCitation', parallel),
  exportNotebook: () => vscode.commands.executeCommand<void>('lectio.exportNotebook'),
});

export type CompareActions = ReturnType<typeof actionsFor>;

export function registerCompare(services: Services, notebook: Notebook): void {
  const panel = new Panel<CompareInput, 'notebook changed'>(services, {
    name: 'compare',
    title: 'Compare Two Works',
    methods: ['mappedComparison', 'surroundings'],
    actions: actionsFor(notebook),
  });
  services.context.subscriptions.push(onDidChangeNotebook(() => panel.tell('notebook changed')));
  registerCommand(services, 'lectio.compareWorks', async (given?: CompareInput | vscode.Uri) => {
    const input = given && 'target' in given ? given : await chooseWorks(services);
    if (input) panel.show(input);
  });
}

async function chooseWorks({ call, texts }: Services): Promise<CompareInput | undefined> {
  const uri = vscode.window.activeTextEditor?.document.uri;
  const first = (uri ? await texts.documentsAt(uri) : []).map(({ work }) => work);
  const target = await pickOneOf(worksAmong(call, { among: 'comparable', first }), {
    title: 'Compare Two Works (1 of 2)',
    placeHolder: 'The work that you are commenting on',
  });
  if (!target) return undefined;
  const { id, title, language } = target.work;
  const source = await pickOneOf(worksAmong(call, { among: { comparableWith: id, language } }), {
    title: `Compare ${title} with (2 of 2)`,
    placeHolder: 'The work that it may echo, in the same language',
  });
  return source && { target: id, source: source.id };
}

const worksAmong = (call: Ask, search: Omit<WorkSearch, 'typed'>) => async (typed: string) => {
  const { items, count } = await call('findWorks', { ...search, typed });
  if (!count && !typed)
    throw new UserError('A comparison needs two works in one language. Add another text to the folder.');
  const rows = items.map((work) => ({
    work,
    id: work.id,
    label: [...work.authors.slice(0, 1), work.title].join(', '),
    description: [dateLabel(work), counted(work.words, 'word'), work.id].filter(Boolean).join(' · '),
  }));
  return { items: rows, count };
};
