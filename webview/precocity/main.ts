import { checkbox, dropdown, link, numberField } from '../shared/controls';
import { counted, whole } from '../shared/format';
import { act, ask, onShow } from '../shared/host';
import { leftOutSentence, Page } from '../shared/page';
import { screenOnly } from '../shared/printed';
import { tabs } from '../shared/tabs';
import { agreementTab } from './agreement';
import { groupsTab } from './groups';
import { methodNote } from './method-note';
import { regressionTab } from './regression';
import { REPRESENTATION_NAMES, type Choices, type Report, type Representation } from './report';
import { unscoredTab, worksTab } from './works';

const page = new Page('Precocity');
let choices: Choices = {};
let selected: string | undefined;

function choose(change: Choices): void {
  choices = { ...choices, ...change };
  page.reload();
}

function showControls(report?: Report): void {
  const shown = { ...report, window: report?.windowAsked, ...choices };
  const representations = Object.entries(REPRESENTATION_NAMES) as [Representation, string][];
  const rules = [
    ['top quarter', 'Its top quarter of passages'],
    ['all passages', 'All its passages'],
  ] as const;
  const languages = report?.languages.map(({ language, name }) => [language, name] as const) ?? [];
  page.setControls(
    languages.length > 1 &&
      dropdown('Language', languages, report!.language, (language) => choose({ language, outcome: undefined })),
    dropdown('Compare by', representations, shown.representation, (representation) => choose({ representation })),
    numberField('Years either side', shown.window || undefined, (window = 0) => choose({ window }), {
      min: 1,
      max: 2000,
      placeholder: report ? String(report.window) : 'auto',
    }),
    dropdown('Score a work by', rules, shown.workScore, (workScore) => choose({ workScore })),
    shown.representation !== 'perplexity' &&
      checkbox('Only against the nearest 5%', shown.nearestOnly ?? false, (nearestOnly) => choose({ nearestOnly })),
    screenOnly(link('More settings', () => act('openSettings', 'precocity'))),
  );
}

const summaryOf = ({ works, unscored, window, windowReason, leftOut, staleTopics }: Report) =>
  [
    `${whole(works.length)} of ${counted(works.length + unscored.length, 'work')}, each compared with the ${counted(window, 'year')} before it and after it.`,
    windowReason,
    staleTopics && 'The texts have changed since the themes were learned; the Trends panel can learn them again.',
    leftOutSentence(leftOut).trim(),
  ]
    .filter(Boolean)
    .join(' ');

let hasControls = false;

onShow(() =>
  page.load(async (task) => {
    const report = await ask('precocityReport', choices, task).catch((error) => {
      // Another window or method may succeed, so the controls are needed even now.
      if (!hasControls) showControls();
      hasControls = true;
      // The works that are now scored may lack the column, and its control is in the report.
      choices.outcome = undefined;
      throw error;
    });
    showControls(report);
    hasControls = true;
    const all = [
      { title: 'Works', content: () => worksTab(report) },
      { title: 'Authors and venues', content: () => groupsTab(report) },
      { title: 'Other evidence', content: () => regressionTab(report, (outcome) => choose({ outcome })) },
      { title: 'The three methods', content: () => agreementTab(report) },
      ...(report.unscored.length ? [{ title: 'Not scored', content: () => unscoredTab(report) }] : []),
    ];
    return {
      summary: summaryOf(report),
      content: tabs(all, { selected, onSelect: (title) => (selected = title) }),
      method: methodNote(report),
      provenance: report.provenance,
    };
  }),
);
