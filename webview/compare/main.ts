import { guard } from 'lit/directives/guard.js';
import type { CompareQuery, MappedComparison, MappedParallel, Sides } from '../../src/features/compare/api';
import type { Method } from '../../src/features/intertexts/api';
import { button, controlRow, dropdown } from '../components/controls';
import { notice, sideBySide } from '../components/layout';
import { Page } from '../components/page';
import { tabs } from '../components/tabs';
import { counted, whole } from '../shared/format';
import { ask, onNews, onShow } from '../shared/host';
import { Desk, filteredSection } from '../side-by-side/desk';
import { ENDS, notebook } from '../side-by-side/parallel';
import { verdicts } from '../side-by-side/verdicts';
import { carriedOver, describeFilter, filterControls, passes, type Filter } from './filters';
import { listOptions } from './list';
import { densityFigure, parallelsMap } from './map';

const METHOD = [
  'Each line of verse or sentence of the first work is searched for in the second, as Find Intertexts would search for it. Words ranks by shared words and phrases, Meaning by related words and theme, and Best by both. Where neighbouring lines find the same source, only the best is listed. Where the second work repeats itself, the repetitions stand under the best of them.',
  'The list and the map hold only the best-ranked parallels. They are proposals to be read and judged: their number in a book is no measure of influence.',
];
const RANKINGS = [
  ['fused', 'Best'],
  ['words', 'Words'],
  ['meaning', 'Meaning'],
] as const;
const LENGTHS = [100, 500, 2000, 5000].map((top) => [top, whole(top)] as const);

let query: CompareQuery = { target: '', source: '', method: 'fused', top: 500 };
let filter: Filter = {};
let tab = 'Read';
/** The comparison that `filter` counts divisions in. */
let filtered: MappedComparison | undefined;
const desk = new Desk<MappedParallel>();

function compare(changes: Partial<CompareQuery>): void {
  query = { ...query, ...changes };
  if (changes.target) [filter, filtered] = [{}, undefined];
  page.load(async (task) => {
    const comparison = await ask('mappedComparison', query, task);
    await verdicts.read(comparison.parallels);
    task.signal.throwIfAborted();
    if (filtered) Object.assign(filter, carriedOver(filter, filtered, comparison));
    [query, filtered] = [{ ...query, ...comparison.sides }, comparison];
    return comparison;
  });
}

const narrow = (by: Filter) => (filter = { ...filter, ...by });

function map(comparison: MappedComparison) {
  const { matching } = desk;
  if (!matching.length) return notice('No parallel meets these conditions.');
  const densities = ENDS.map((end) =>
    densityFigure(comparison, end, matching, (division) => {
      narrow({ [end]: division });
      tab = 'Read';
    }),
  );
  return [parallelsMap(comparison, matching, (row) => ([desk.open, tab] = [row, 'Read'])), sideBySide(...densities)];
}

function content(comparison: MappedComparison) {
  const { parallels, notes, provenance } = comparison;
  if (!parallels.length) return notice(notes.join(' '));
  desk.update(parallels, filter, (parallel) => passes(filter, parallel));
  const views = [
    { title: 'Read', content: () => desk.render(listOptions(comparison)) },
    { title: 'Map', content: () => guard([desk.matching], () => map(comparison)) },
  ];
  return filteredSection(provenance, describeFilter(filter, comparison), [
    controlRow(...filterControls(filter, comparison, narrow)),
    tabs(views, { selected: tab, onSelect: (title) => (tab = title) }),
  ]);
}

const page = new Page<MappedComparison>({
  title: (comparison) =>
    comparison ? `${comparison.target.title} and ${comparison.source.title}` : 'Compare Two Works',
  summary: ({ parallels, notes }) =>
    parallels.length
      ? [`The ${counted(parallels.length, 'best-ranked parallel')}, for you to read and judge.`, ...notes].join(' ')
      : '',
  controls: () => [
    dropdown<Method>('Rank by', RANKINGS, query.method, (method) => compare({ method })),
    dropdown('At most', LENGTHS, query.top, (top) => compare({ top })),
    button('Swap the works', () => compare({ target: query.source, source: query.target })),
    button('Export notebook…', () => notebook('exportNotebook', undefined)),
  ],
  content,
  method: () => METHOD,
});

onNews(() => void verdicts.read());
onShow<Sides>(compare);
