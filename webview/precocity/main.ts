import { checkbox, dropdown, link, numberField } from '../components/controls';
import { leftOutSentence } from '../components/layout';
import { Page } from '../components/page';
import { screenOnly } from '../components/printed';
import { tabs } from '../components/tabs';
import { counted, listed, year } from '../shared/format';
import { act, ask, onShow } from '../shared/host';
import { agreementTab } from './agreement';
import { groupsTab } from './groups';
import { methodNote } from './method-note';
import { regressionTab } from './regression';
import { REPRESENTATION_NAMES, withRows, type Choices, type Report, type Representation } from './report';
import { unscoredTab, worksTab } from './works';
import './precocity.css';

const RULES = [
  ['top quarter', 'Its top quarter of passages'],
  ['all passages', 'All its passages'],
] as const;

let choices: Choices = {};
let tab: string | undefined;
/** The column chosen as evidence. The works that another report scores may lack it. */
const outcomes = new WeakMap<Report, string>();

function choose(change: Choices): void {
  choices = { ...choices, ...change };
  page.load();
}

function controlsOf(report?: Report) {
  const shown = { ...report, window: report?.windowAsked, ...choices };
  const representations = Object.entries(REPRESENTATION_NAMES) as [Representation, string][];
  const languages = report?.languages.map(({ language, name }) => [language, name] as const) ?? [];
  return [
    languages.length > 1 && dropdown('Language', languages, shown.language, (language) => choose({ language })),
    dropdown('Compare by', representations, shown.representation, (representation) => choose({ representation })),
    numberField('Years either side', shown.window || undefined, (window = 0) => choose({ window }), {
      min: 1,
      max: 2000,
      placeholder: report ? String(report.window) : 'auto',
    }),
    dropdown('Score a work by', RULES, shown.workScore, (workScore) => choose({ workScore })),
    checkbox('As published', shown.published ?? false, (published) => choose({ published })),
    (shown.representation ?? 'perplexity') !== 'perplexity' &&
      checkbox('Only against the nearest 5%', shown.nearestOnly ?? false, (nearestOnly) => choose({ nearestOnly })),
    screenOnly(link('More settings', () => act('openSettings', 'precocity'))),
  ];
}

function summaryOf({ works, leftOut, staleTopics }: Report): string {
  const [{ title, authors, year: date, phrases }] = works;
  const by = authors.length ? ` by ${authors[0]}${authors.length > 1 ? ' and others' : ''}` : '';
  const rising = (phrases ?? []).slice(0, 3).map(({ phrase }) => `“${phrase}”`);
  const why = rising.length ? `: it already has ${listed(rising)}, which later authors use more` : '';
  const stale = staleTopics
    ? ' The texts have changed since the themes were learned; the Trends panel can learn them again.'
    : '';
  return `Of ${counted(works.length, 'work')}, ${title}${by} (${year(date)}) is furthest ahead of its time${why}.${stale}${leftOutSentence(leftOut)}`;
}

const page = new Page<Report>({
  title: 'Precocity',
  summary: summaryOf,
  controls: controlsOf,
  content: (report) =>
    tabs(
      [
        { title: 'Works', content: () => worksTab(report) },
        {
          title: report.hasVenues ? 'Authors and venues' : 'Authors',
          content: () => groupsTab(report, outcomes.get(report)),
        },
        report.hasEvidence && {
          title: 'Other evidence',
          content: () => regressionTab(report, outcomes.get(report), (column) => outcomes.set(report, column)),
        },
        { title: 'The three methods', content: () => agreementTab(report) },
        report.unscored.length > 0 && { title: 'Not scored', content: () => unscoredTab(report) },
      ],
      { selected: tab, onSelect: (title) => (tab = title) },
    ),
  method: methodNote,
});

onShow(() => {
  // Choose Precocity Method may have set another.
  delete choices.representation;
  page.load(async (task) => withRows(await ask('precocityRanking', choices, task)));
});
