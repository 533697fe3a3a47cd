import { html } from 'lit';
import type { Result } from '../../src/engine/protocol';
import { redraw } from '../components/component';
import { checkbox, controlRow, dropdown, link, numberField } from '../components/controls';
import { fetched } from '../components/fetched';
import { table } from '../components/table';
import type { Column } from '../components/table-rows';
import { counted, decimal, whole } from '../shared/format';
import { ask, type Task } from '../shared/host';
import { groups } from './group-picker';
import { queryOf, showLines, type Concordance } from './state';

type Collocates = Result<'collocates'>;
type Collocate = Collocates['collocates'][number];

const MOST_ROWS = 200;
const SIDES = [
  ['both', 'Either side'],
  ['left', 'To the left'],
  ['right', 'To the right'],
] as const;

const chosen = { span: 5, side: 'both' as Collocates['side'], withoutStopWords: true, added: 2 };
let isComparing = false;
/** Counts the changes of the groups, each of which asks again. */
let groupChanges = 0;

function showCollocate({ span, side, groups: sides }: Collocates, { word, spelling }: Collocate, group = 0): void {
  const where = SIDES.find(([key]) => key === side)![1].toLowerCase();
  const label = `with “${spelling}” within ${counted(span, 'word')} (${where})${sides ? `, in ${sides[group].label}` : ''}`;
  showLines({ beside: { word, span, side }, within: sides?.[group].group, label });
}

function collocateColumns(report: Collocates): Column<Collocate>[] {
  const word: Column<Collocate> = { title: 'Word', value: (row) => row.spelling };
  const score = (title: string, of: (row: Collocate) => number | null): Column<Collocate> => ({
    title,
    hint: 'logDice: 14 if the two are always together, and 1 less for each halving',
    value: of,
    show: (row) => decimal(of(row), 1),
  });
  if (!report.groups) {
    return [
      word,
      score('Strength', (row) => row.logDice),
      { title: 'Together', value: (row) => row.together },
      { title: 'Left', value: (row) => row.left },
      { title: 'Right', value: (row) => row.right },
      { title: 'Works', hint: 'In how many works the two are together', value: (row) => row.works },
      { title: 'In all', hint: 'How often the word occurs anywhere', value: (row) => row.count },
    ];
  }
  const ofGroup = ({ label }: { label: string }, group: number): Column<Collocate>[] => {
    const own = (row: Collocate) => (group ? row.against! : row);
    const open = (row: Collocate) => () => showCollocate(report, row, group);
    return [
      score(`Strength in ${label}`, (row) => own(row).logDice),
      {
        title: `Together in ${label}`,
        value: (row) => own(row).together,
        show: (row) => (own(row).together ? link(whole(own(row).together), open(row), 'Show these lines') : '0'),
      },
      { title: `In all in ${label}`, value: (row) => own(row).count, exportOnly: true },
    ];
  };
  const difference = ({ logDice, against }: Collocate) =>
    logDice === null || against!.logDice === null ? null : logDice - against!.logDice;
  return [
    word,
    ...report.groups.flatMap(ofGroup),
    { ...score('Difference', difference), hint: '1 means twice as close in the first group, −1 in the second' },
  ];
}

function collocateTable(report: Collocates) {
  const hits = report.groups?.map(({ label, occurrences }) => `${whole(occurrences)} in ${label}`).join(', and ');
  return [
    hits && html`<p class="muted">Occurrences of “${report.words}”: ${hits}.</p>`,
    table({
      title: `Words that keep company with “${report.words}”`,
      rows: report.collocates,
      columns: collocateColumns(report),
      onPick: (row) => showCollocate(report, row, row.together ? 0 : 1),
      empty: `No word stands so near it ${counted(report.leastTogether, 'time')} or more. Try a wider span.`,
    }),
  ];
}

export function collocatesTab(report: Concordance) {
  const { span, side, withoutStopWords } = chosen;
  async function load(task: Task) {
    if (isComparing) await groups.update(task).finally(redraw);
    const compare = isComparing ? groups.pair : undefined;
    return ask('collocates', { ...queryOf(report), span, side, withoutStopWords, compare, top: MOST_ROWS }, task);
  }
  return [
    controlRow(
      numberField('Span in words', span, (typed) => (chosen.span = typed!), { min: 1, max: 25 }),
      dropdown('Side', SIDES, side, (picked) => (chosen.side = picked)),
      checkbox('Leave out stop words', withoutStopWords, (isOn) => (chosen.withoutStopWords = isOn)),
      checkbox('Compare two groups', isComparing, (isOn) => (isComparing = isOn)),
    ),
    controlRow(...(isComparing ? groups.controls(() => groupChanges++) : [])),
    fetched([report, span, side, withoutStopWords, isComparing, groupChanges], load, collocateTable),
  ];
}

function clusterTable(report: Result<'clusters'>) {
  const textOf = (pieces: string[]) => pieces.filter(Boolean).join(' ');
  return table({
    title: `Recurring phrases with “${report.words}”`,
    rows: report.clusters,
    onPick: ({ phrase, before, after, pieces }) =>
      showLines({ inCluster: { phrase, before, after }, label: `with “${textOf(pieces)}”` }),
    empty: 'No phrase of this length occurs twice within a sentence. Try fewer words.',
    columns: [
      {
        title: 'Phrase',
        value: ({ pieces }) => textOf(pieces),
        show: ({ pieces: [before, found, after] }) => html`${before} <mark>${found}</mark> ${after}`,
      },
      { title: 'Occurrences', value: (row) => row.occurrences },
      { title: 'Works', value: (row) => row.works },
    ],
  });
}

export const clustersTab = (report: Concordance) => [
  controlRow(numberField('Words added', chosen.added, (added) => (chosen.added = added!), { min: 1, max: 5 })),
  fetched(
    [report, chosen.added],
    (task) => ask('clusters', { ...queryOf(report), added: chosen.added, top: MOST_ROWS }, task),
    clusterTable,
  ),
];
