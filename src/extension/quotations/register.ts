import * as vscode from 'vscode';
import type { Sides } from '../../features/compare/api';
import { registerCommand } from '../commands';
import { judgingActions } from '../compare/judging';
import { pickSide, type SideRow } from '../compare/pick-side';
import { onDidChangeNotebook } from '../notebook/changes';
import type { Notebook } from '../notebook/notebook';
import { Panel } from '../panel/panel';
import type { Services } from '../services';
import { QuotedBy } from './quoted-by';

const actionsFor = (notebook: Notebook, quotedBy: QuotedBy) => ({
  ...judgingActions(notebook),
  /** The engine has kept the trace that the panel now shows. */
  traced: () => quotedBy.setShown(true),
});

export type QuotationsActions = ReturnType<typeof actionsFor>;

export function registerQuotations(services: Services, notebook: Notebook): void {
  const quotedBy = new QuotedBy(services);
  const panel = new Panel<Sides, 'notebook changed'>(services, {
    name: 'quotations',
    title: 'Quotations',
    methods: ['traceOverview', 'listQuotations', 'quotationsTable', 'surroundings'],
    actions: actionsFor(notebook, quotedBy),
    usesStopWords: true,
  });
  services.hovers.add(25, (request) => quotedBy.hover(request));
  services.context.subscriptions.push(
    quotedBy,
    onDidChangeNotebook(() => panel.tell('notebook changed')),
  );
  registerCommand(services, 'lectio.hideQuotedBy', () => quotedBy.setShown(false));
  registerCommand(services, 'lectio.traceQuotations', async (given?: Sides | vscode.Uri) => {
    const input = given && 'target' in given ? given : await chooseSides(services);
    if (input) panel.show(input);
  });
}

async function chooseSides(services: Services): Promise<Sides | undefined> {
  const filter = vscode.workspace.getConfiguration('lectio').get<string[]>('subcorpus', []);
  const subcorpus: SideRow[] = filter.length
    ? [
        {
          icon: 'filter',
          label: 'The subcorpus',
          description: filter.join(', '),
          side: { kind: 'everything', inSubcorpus: true },
        },
      ]
    : [];
  const everything: SideRow = { icon: 'library', label: 'All works', side: { kind: 'everything' } };
  const others: SideRow = { icon: 'library', label: 'All other works', side: { kind: 'others' } };
  const source = await pickSide(services, {
    title: 'Trace Quotations (1 of 2)',
    placeHolder: 'The source: what is quoted, such as the Bible or Vergil',
    wide: [everything, ...subcorpus],
    startsAtActive: true,
  });
  if (!source) return undefined;
  const target = await pickSide(services, {
    title: `Trace ${source.name} in (2 of 2)`,
    placeHolder: 'The target: the works that may quote it',
    wide: [source.side === everything.side ? everything : others, ...subcorpus],
  });
  return target && { source: source.side, target: target.side };
}
