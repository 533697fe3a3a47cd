import type { PanelInput } from '../../src/extension/concordance/register';
import type { Query } from '../../src/features/concordance/api';
import { redraw } from '../components/component';
import { link } from '../components/controls';
import { Page } from '../components/page';
import { screenOnly } from '../components/printed';
import { ask, onShow } from '../shared/host';
import {
  keywordContent,
  keywordControls,
  KEYWORDS_METHOD,
  keywordSummary,
  loadKeywords,
  type Keywords,
} from './keywords';
import { LOOKUP_METHOD, lookupContent, lookupControls, lookupSummary } from './lookup';
import { showLines, view, type Concordance } from './state';
import './concordance.css';

const MOST_SPELLINGS = 2000;

const isLookup = (report?: Concordance | Keywords): report is Concordance => Boolean(report && 'lines' in report);

let isComparing = false;

const page = new Page<Concordance | Keywords>({
  title: () => (isComparing ? 'Compare Groups' : `Concordance: ${view.query.words}`),
  whenStale: 'reload',
  controls: (report) =>
    isComparing
      ? [
          ...keywordControls(isLookup(report) ? undefined : report, compareGroups),
          screenOnly(link('Look up a word…', () => lookUp({}))),
        ]
      : lookupControls(isLookup(report) ? report : undefined, lookUp).toSpliced(
          -1,
          0,
          screenOnly(link('Compare groups…', compareGroups)),
        ),
  summary: (report) => (isLookup(report) ? lookupSummary(report, lookUp) : keywordSummary(report)),
  content: (report) => (isLookup(report) ? lookupContent(report, lookUp) : keywordContent(report)),
  method: (report) => (isLookup(report) ? LOOKUP_METHOD : KEYWORDS_METHOD),
});

function lookUp(changes: Partial<Query>): void {
  isComparing = false;
  if (!('without' in changes)) view.narrowing = undefined;
  if ('words' in changes && !changes.words!.startsWith(`${view.query.words}|`)) changes = { without: [], ...changes };
  const query = (view.query = { ...view.query, ...changes });
  page.load((task) => ask('concordance', { ...query, top: 0, mostSpellings: MOST_SPELLINGS }, task));
}

function compareGroups(): void {
  isComparing = true;
  page.load((task) => loadKeywords(task).finally(redraw));
}

onShow<PanelInput>((input) => {
  if (input === 'groups') return compareGroups();
  const { words, language, by = 'form', among, without } = input;
  showLines();
  lookUp({ words, language, by, among, without });
});
