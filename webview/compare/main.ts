import type { CompareInput } from '../../src/extension/compare/register';
import type { Method } from '../../src/features/intertexts/api';
import { button, dropdown } from '../shared/controls';
import { counted, whole } from '../shared/format';
import { ask, onNews, onShow } from '../shared/host';
import { Page } from '../shared/page';
import { notice } from '../shared/region';
import { own } from './host';
import { Workbench } from './workbench';
import './compare.css';

const METHOD = [
  'Each line of verse or sentence of the first work is searched for in the second, as Find Intertexts would search for it. Words ranks by shared words and phrases, Meaning by related words and theme, and Best by both. Where neighbouring lines find the same source, only the best is listed.',
  'The list and the map hold only the best-ranked parallels. They are proposals to be read and judged: their number in a book is no measure of influence.',
];

const page = new Page('Compare Two Works');
let query = { target: '', source: '', method: 'fused' as Method, top: 500 };
let workbench: Workbench | undefined;

function compare(changes: Partial<typeof query>): void {
  const asked = (query = { ...query, ...changes });
  workbench = undefined;
  page.load(async (task) => {
    const comparison = await ask('mappedComparison', asked, task);
    const { target, source, parallels, notes, provenance } = comparison;
    page.setTitle(`${target.title} and ${source.title}`);
    if (!parallels.length) return { content: notice(notes.join(' ')), method: METHOD, provenance };
    workbench = new Workbench(comparison);
    const summary = `The ${counted(parallels.length, 'best-ranked parallel')}, for you to read and judge.`;
    return { summary: [summary, ...notes].join(' '), content: workbench.element, method: METHOD, provenance };
  });
}

onNews(() => void workbench?.readNotebook());

onShow<CompareInput>((input) => {
  const rankings = [
    ['fused', 'Best'],
    ['words', 'Words'],
    ['meaning', 'Meaning'],
  ] as const;
  const lengths = [100, 500, 2000, 5000].map((top) => [top, whole(top)] as const);
  page.setTitle('Compare Two Works');
  page.setControls(
    dropdown<Method>('Rank by', rankings, query.method, (method) => compare({ method })),
    dropdown('At most', lengths, query.top, (top) => compare({ top })),
    button('Swap the works', () => compare({ target: query.source, source: query.target })),
    button('Export notebook…', () => own('exportNotebook', undefined)),
  );
  compare(input);
});
