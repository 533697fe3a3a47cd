import type { TrendsInput } from '../../src/extension/trends/register';
import { checkbox, dropdown, link, numberField } from '../shared/controls';
import { counted, whole, yearSpan } from '../shared/format';
import { act, ask, onShow, type Task } from '../shared/host';
import { leftOutSentence, Page } from '../shared/page';
import { screenOnly } from '../shared/printed';
import { notice } from '../shared/region';
import { tabs } from '../shared/tabs';
import { candidatesTab } from './candidates-tab';
import { citationsTab } from './citations-tab';
import { methodNote } from './method';
import { topicsTab } from './topics-tab';
import { own, view, type Report } from './view';
import { wordsTab } from './words-tab';
import './trends.css';

const page = new Page('Trends', { whenStale: 'reload' });

function update(change: Partial<typeof view>, retrain = false): void {
  Object.assign(view, change);
  // Only this once: a later reload, for an edit, must keep the topics.
  const wishes = [retrain];
  page.load((task) => load(wishes.pop(), task));
}

function setControls({ askedTopics, topics, periodYears, language, languages, ownModel, provenance }: Report): void {
  page.setControls(
    numberField('Topics', askedTopics || undefined, (count) => own('setTopicCount', count ?? null), {
      min: 2,
      max: 500,
      placeholder: askedTopics ? 'automatic' : String(topics.length),
    }),
    numberField('Years to a period', view.period, (period) => update({ period }), {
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
    screenOnly(link('Words to ignore…', () => act('openSettings', 'topics.ignoredWords'))),
  );
}

function summary(report: Report): string {
  const { topics, works, periods, periodYears, undated, editionsLeftOut, unread, datedByEdition, leftOut } = report;
  const emerging = topics.filter((topic) => topic.emerging).length;
  return [
    `${emerging || 'None'} of ${topics.length} topics ${emerging > 1 ? 'are' : 'is'} emerging in ${counted(works, 'work')} of ${yearSpan(periods[0].year, periods[periods.length - 1].year)}`,
    periodYears > 1 ? `, in periods of ${periodYears} years.` : '.',
    ' A topic is a theme: words that go together.',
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

async function load(retrain: boolean | undefined, task: Task) {
  const report = await ask('trends', { language: view.language, period: view.period, retrain }, task);
  if (report.model !== view.model) Object.assign(view, { model: report.model, chosen: [] });
  setControls(report);
  const content = [
    report.stale &&
      notice(
        'The texts have changed since these topics were learnt; new and edited ones were read with the same topics. ',
        screenOnly(link('Learn the topics again', () => update({}, true))),
      ),
    tabs(
      [
        { title: 'Topics', content: () => topicsTab(report) },
        { title: 'Words', content: () => wordsTab(report) },
        { title: 'Citations', content: () => citationsTab(report) },
        { title: 'How many topics?', content: () => candidatesTab(report) },
      ],
      { selected: view.tab, onSelect: (tab) => (view.tab = tab) },
    ),
  ];
  return { summary: summary(report), content, method: methodNote(report), provenance: report.provenance };
}

onShow<TrendsInput>((input) =>
  update(
    input
      ? { language: input.language, model: input.model, chosen: [input.topic], tab: 'Topics' }
      : { language: undefined },
  ),
);
