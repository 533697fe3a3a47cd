import { html, nothing } from 'lit';
import type { Kind, LinkedQuotation } from '../../src/features/quotations/api';
import { controlRow, dropdown, link } from '../components/controls';
import { fetched } from '../components/fetched';
import { notice } from '../components/layout';
import type { Column } from '../components/table-rows';
import { dateOf, shortened, whole } from '../shared/format';
import { ask, type Task } from '../shared/host';
import { Desk, filteredSection, listEntry } from '../side-by-side/desk';
import type { Parallel } from '../side-by-side/parallel';
import { exported, PARALLEL_COLUMNS, verdictDropdown, verdicts } from '../side-by-side/verdicts';
import { ALL, read, state, type Overview } from './state';

type Row = LinkedQuotation & Parallel;

const KINDS: Record<Kind, { one: string; many: string }> = {
  exact: { one: 'Exact quotation', many: 'Exact' },
  altered: { one: 'Altered quotation', many: 'Altered' },
  allusion: { one: 'Allusion', many: 'Allusions' },
};

const desk = new Desk<Row>();

const certainty = (probability: number) =>
  probability >= 0.95 ? 'hardly chance' : probability >= 0.6 ? 'probably not chance' : 'may well be chance';

const COLUMNS: Column<Row>[] = [
  {
    title: 'Quotation',
    show: (row) => {
      const { authors, citation } = state.choice.only.kind === 'work' ? row.source : row.target;
      const heading = state.choice.only.kind === 'work' ? citation : [...authors.slice(0, 1), citation].join(', ');
      return listEntry(row, heading, state.choice.only.kind === 'passage' ? dateOf(row.target) : '', row.target.text);
    },
  },
  exported('Author', ({ target }) => target.authors.join('; ')),
  exported('Year', ({ target }) => dateOf(target)),
  ...PARALLEL_COLUMNS,
  exported('Kind', ({ kind }) => kind),
  exported('Probability', ({ probability }) => probability),
];

function describe({ kind, probability, source, also, isFromThirdText, chronology }: Row) {
  const third = isFromThirdText
    ? ` ${also[0].citation} has these words too, but from ${source.title}, so it is not counted.`
    : '';
  const order = chronology === 'undetermined' ? ' Their dates do not say which text is the earlier.' : '';
  return html`<b>${KINDS[kind].one}</b>, ${certainty(probability)}.${third}<span class="muted">${order}</span>`;
}

async function load(task: Task) {
  const { quotations, ...list } = await ask('listQuotations', { ...state.query, only: state.choice.only }, task);
  const rows = quotations.map((quotation): Row => {
    const { kind, links } = quotation;
    const evidence = {
      kind: kind === 'allusion' ? 'verbal echo' : 'quotation',
      summary: KINDS[kind].one.toLowerCase(),
      links,
    } as const;
    return { ...quotation, evidence };
  });
  await verdicts.read(rows);
  return { rows, ...list };
}

function view({ rows, count, provenance }: Awaited<ReturnType<typeof load>>) {
  const { filter, choice } = state;
  desk.update(
    rows,
    filter,
    (row) => (!filter.kind || row.kind === filter.kind) && verdicts.passes(filter.verdict, row),
  );
  const cut = `These are the first ${whole(rows.length)} of ${whole(count)}. Choose a passage or a work to read the others, or save them all.`;
  return filteredSection(provenance, [choice.label, filter.kind, filter.verdict].filter(Boolean).join('; '), [
    rows.length < count ? notice(cut) : nothing,
    desk.render({
      title: 'Quotations',
      columns: COLUMNS,
      empty: rows.length
        ? 'No quotation meets these conditions.'
        : 'No match here stands out from chance. A looser list has doubtful ones.',
      describe,
      showsDifferences: true,
    }),
  ]);
}

/** `search` is the overview that the last search gave: judging changes the counts, but not the list. */
export function reading(search: Overview) {
  const { choice, filter } = state;
  const kinds = Object.entries(KINDS).map(([kind, { many }]) => [kind as Kind, many] as const);
  return [
    controlRow(
      dropdown<Kind | undefined>(
        'Kind',
        [[undefined, 'All kinds'], ...kinds],
        filter.kind,
        (kind) => (state.filter = { ...filter, kind }),
      ),
      verdictDropdown(filter.verdict, (verdict) => (state.filter = { ...filter, verdict })),
      html`<p class="choice" role="status"><b>${shortened(choice.label, 120)}</b> ${choice.only.kind === 'all' ? nothing : link('Show all', () => read(ALL.only, ALL.label))}</p>`,
    ),
    fetched([search, choice], load, view),
  ];
}
