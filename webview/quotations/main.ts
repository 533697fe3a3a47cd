import { guard } from 'lit/directives/guard.js';
import type { QuotationsActions } from '../../src/extension/quotations/register';
import type { Sides } from '../../src/features/compare/api';
import type { Threshold, TraceQuery } from '../../src/features/quotations/api';
import { redraw } from '../components/component';
import { button, dropdown } from '../components/controls';
import { notice } from '../components/layout';
import { Page } from '../components/page';
import { tabs } from '../components/tabs';
import { counted } from '../shared/format';
import { actionsOf, ask, onNews, onShow } from '../shared/host';
import { provenanceSentence } from '../shared/provenance';
import { saveTable } from '../shared/table-export';
import { verdicts } from '../side-by-side/verdicts';
import { mostQuoted, sourceStrip } from './passages';
import { quoters, readWork } from './quoters';
import { reading } from './reading';
import { ALL, state, TABS, type Overview } from './state';
import './quotations.css';

const METHOD = [
  'Wherever the two sides share a few words, Lectio aligns them, through changes of inflection, spelling and pronoun, and through words that are added, left out or moved. A match counts for more when its words are rare and seldom keep company, when it stands in quotation marks or among the source’s kind of words, and when other authors quote the same place.',
  'The list ends where a match becomes nearly as likely to be chance as a quotation. That point is estimated for each pair of sides, since two sets of novels share far more by chance than a novel and the Bible do. Some matches near the end are chance, and allusions that share only a word or two are mostly missed, so read before you publish a count. What you reject is left out of every count.',
  'A work is not traced in itself, or in one that is certainly earlier. Words that several places of the source have are counted once, under the best or the earliest of them.',
];
const THRESHOLDS: [Threshold, string][] = [
  ['strict', 'Only the sure'],
  ['normal', 'The probable'],
  ['loose', 'The possible too'],
  ['loosest', 'Even the unlikely'],
];

const own = actionsOf<QuotationsActions>();
/** For each search, its counts after the scholar's latest verdicts. */
const recounted = new WeakMap<Overview, Overview>();
const countsOf = (search: Overview) => recounted.get(search) ?? search;

function trace(changes: Partial<TraceQuery>): void {
  state.query = { ...state.query, ...changes };
  let isNew = Boolean(changes.source);
  let lastCorpus = page.report?.provenance.corpus;
  page.load(async (task) => {
    const overview = await ask('traceOverview', { ...state.query, forMargin: true }, task);
    await own('traced', undefined, task);
    state.query = { ...state.query, ...overview.sides };
    // A passage is chosen by its place in the text, which an edit may have moved.
    const hasMoved = state.choice.only.kind !== 'author' && overview.provenance.corpus !== lastCorpus;
    if (isNew || hasMoved) Object.assign(state, { choice: ALL, filter: {} });
    // A ranking says little where no passage stands out.
    if (isNew) state.tab = overview.passages[0]?.works > 1 ? TABS.passages : TABS.read;
    if (overview.works.length === 1 && (isNew || hasMoved)) readWork(overview.works[0]);
    [isNew, lastCorpus] = [false, overview.provenance.corpus];
    return overview;
  });
}

let recounts = 0;

async function recount(): Promise<void> {
  const [search, turn] = [page.report, ++recounts];
  // Counting anew in changed texts would begin a search that nobody asked for.
  if (!search || page.isStale) return;
  const counts = await ask('traceOverview', state.query);
  if (turn === recounts) recounted.set(search, counts);
  redraw();
}

function summary(search: Overview): string {
  const { totals, works, notes } = countsOf(search);
  const { quotations, rejected, fromThirdTexts } = totals;
  const leftOut = [
    rejected && `${counted(rejected, 'match', 'matches')} that you rejected`,
    fromThirdTexts && `${counted(fromThirdTexts, 'quotation')} that both sides have from a third text`,
  ].filter(Boolean);
  const within = works.length > 1 ? `, in ${totals.works} of ${counted(works.length, 'work')}` : '';
  return [
    `${counted(quotations, 'quotation')} of ${counted(totals.passages, 'passage')}${within}.`,
    ...(leftOut.length ? [`Not counted: ${leftOut.join(', and ')}.`] : []),
    ...notes,
  ].join(' ');
}

function content(search: Overview) {
  const counts = countsOf(search);
  const none = notice('No match stands out from chance. To read doubtful ones, list “The possible too”.');
  const ifAny = (draw: () => unknown) => () => guard([counts], () => (counts.totals.quotations ? draw() : none));
  return tabs(
    [
      { title: TABS.passages, content: ifAny(() => [mostQuoted(counts), sourceStrip(counts)]) },
      counts.works.length > 1 && { title: TABS.quoters, content: ifAny(() => quoters(counts.works)) },
      { title: TABS.read, content: () => reading(search) },
    ],
    { selected: state.tab, onSelect: (title) => (state.tab = title) },
  );
}

const saveAll = async ({ provenance }: Overview) =>
  saveTable('Quotations', await ask('quotationsTable', state.query), provenanceSentence(provenance));

const page: Page<Overview> = new Page<Overview>({
  title: (search) => (search ? `Quotations of ${search.names.source} in ${search.names.target}` : 'Trace Quotations'),
  summary,
  controls: () => [
    dropdown('List', THRESHOLDS, state.query.threshold, (threshold) => trace({ threshold })),
    page.report !== undefined && !page.isStale && button('Save all as CSV…', () => saveAll(page.report!)),
    button('Swap the sides', () => trace({ source: state.query.target, target: state.query.source })),
    button('Export notebook…', () => own('exportNotebook', undefined)),
  ],
  content,
  method: () => METHOD,
});

onNews(() => void Promise.all([verdicts.read(), recount()]));
onShow<Sides>(trace);
