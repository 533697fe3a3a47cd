import { nothing } from 'lit';
import type { TrendsInput } from '../../src/extension/trends/register';
import type { Parts } from '../components/component';
import { checkbox, dropdown, link, numberField } from '../components/controls';
import { leftOutSentence, notice } from '../components/layout';
import { Page } from '../components/page';
import { screenOnly } from '../components/printed';
import { tabs } from '../components/tabs';
import { counted, whole, yearSpan } from '../shared/format';
import { act, ask, onShow } from '../shared/host';
import { candidatesTab } from './candidates-tab';
import { chooseSeries, CITATIONS, citationsTab } from './citations-tab';
import { methodNote } from './method';
import { topicsTab } from './topics-tab';
import { labelOf, own, view, type Report } from './view';
import { wordsTab } from './words-tab';
import './trends.css';

const page = new Page<Report>({ title: 'Trends', whenStale: 'reload', summary, controls, content, method: methodNote });

function update(change: Partial<typeof view>, retrain = false): void {
  Object.assign(view, change);
  // Only this once: a later reload, for an edit, must keep the topics.
  const wishes = [retrain];
  page.load(async (task) => {
    const report = await ask('trends', { language: view.language, period: view.period, retrain: wishes.pop() }, task);
    if (report.model !== view.model) Object.assign(view, { model: report.model, chosen: [], years: undefined });
    return (view.report = report);
  });
}

function controls(report?: Report): Parts {
  if (!report) return [];
  const { askedTopics, topics, periodYears, language, languages, ownModel, provenance } = report;
  return [
    numberField('Topics', askedTopics || undefined, (count) => own('setTopicCount', count ?? null), {
      min: 2,
      max: 500,
      placeholder: askedTopics ? 'automatic' : String(topics.length),
    }),
    numberField('Years to a period', view.period, (period) => update({ period, years: undefined }), {
      min: 1,
      placeholder: view.period ? 'automatic' : String(periodYears),
    }),
    languages.length > 1 &&
      dropdown(
        'Language',
        languages.map((each) => [each.language, each.name] as const),
        language,
        (chosen) => update({ language: chosen }),
      ),
    provenance.subcorpus.length > 0 &&
      checkbox('Learn topics from the filtered works alone', ownModel, (isOwn) => own('setOwnModel', isOwn)),
    screenOnly(checkbox('Show the statistics', view.showsStatistics, (isOn) => (view.showsStatistics = isOn))),
    screenOnly(link('Words to ignore…', () => act('openSettings', 'topics.ignoredWords'))),
    !view.seriesChoices && screenOnly(link('Compare with citations…', () => chooseSeries(false))),
  ];
}

function summary(report: Report): string {
  const { topics, works, periods, periodYears, undated, editionsLeftOut, unread, datedByEdition, leftOut } = report;
  const emerging = report.order.map((id) => topics[id]).filter((topic) => topic.emerging);
  return [
    `${emerging.length || 'None'} of ${topics.length} topics ${emerging.length > 1 ? 'have' : 'has'} emerged in ${counted(works, 'work')} of ${yearSpan(periods[0].year, periods[periods.length - 1].year)}`,
    emerging.length ? `${emerging.length > 1 ? ', above all' : ':'} “${labelOf(emerging[0])}”.` : '.',
    ' A topic is a theme: words that go together.',
    periodYears > 1 && ` A period is ${periodYears} years.`,
    periods.length < 10 && ` With only ${periods.length} periods, few trends can be told from chance.`,
    undated > 0 && ` Not counted: ${counted(undated, 'work')} without a date.`,
    editionsLeftOut > 0 && ` Not counted: ${counted(editionsLeftOut, 'work')} dated only by an edition.`,
    unread > 0 && ` Not counted: ${counted(unread, 'work')} with no word that belongs to a topic.`,
    datedByEdition > 0 && ` Dated by an edition, which may be later than the work: ${whole(datedByEdition)}.`,
    leftOutSentence(leftOut),
  ]
    .filter(Boolean)
    .join('');
}

function content(report: Report) {
  return [
    report.stale
      ? notice(
          'The texts have changed since these topics were learnt; new and edited ones were read with the same topics. ',
          screenOnly(link('Learn the topics again', () => update({}, true))),
        )
      : nothing,
    tabs(
      [
        { title: 'Topics', content: () => topicsTab(report) },
        { title: 'Words', content: () => wordsTab(report) },
        view.seriesChoices > 0 && { title: CITATIONS, content: () => citationsTab(report) },
        { title: 'How many topics?', content: () => candidatesTab(report) },
      ],
      { selected: view.tab, onSelect: (tab) => (view.tab = tab) },
    ),
  ];
}

onShow<TrendsInput>((input) =>
  update(
    input
      ? { language: input.language, model: input.model, chosen: [input.topic], years: undefined, tab: 'Topics' }
      : { language: undefined },
  ),
);
