import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { separated } from '../components/component';
import { checkbox, concordanceLink, controlRow, dropdown, textField } from '../components/controls';
import { screenOnly } from '../components/printed';
import { table } from '../components/table';
import type { Column } from '../components/table-rows';
import { percent, yearSpan } from '../shared/format';
import { courseChart, MOST_LINES, TOPIC_SHARE } from './chart';
import { earlierNames, rename } from './naming';
import { passagesOf } from './passages';
import { finding, trendColumns } from './verdicts';
import { labelOf, view, type Report, type Topic } from './view';

const meanShare = ({ series }: Topic) => series.reduce((sum, { share }) => sum + share / series.length, 0);

/** The table keeps its order and page only while it is given the same array. */
const sorted = new WeakMap<Report, Topic[]>();

function choose(ids: number[]): void {
  if (ids.length) Object.assign(view, { chosen: ids.slice(-MOST_LINES), years: undefined });
  document.querySelector('figure')?.scrollIntoView({ block: 'nearest' });
}

function compareBox(topic: Topic) {
  const others = view.chosen.filter((id) => id !== topic.id);
  const label = `Show ${labelOf(topic)} on the chart with the others`;
  const toggle = (isOn: boolean) => choose(isOn ? [...others, topic.id] : others);
  return screenOnly(checkbox(label, others.length < view.chosen.length, toggle));
}

const columns = (report: Report): Column<Topic>[] => [
  { title: '', show: compareBox, width: '2em' },
  { title: 'Number', value: ({ id }) => id, exportOnly: true },
  {
    title: 'Topic',
    value: ({ name, terms }) => `${name === null ? '' : `${name}: `}${terms.join(', ')}`,
    show: ({ name, terms, owner }) => [
      name === null ? nothing : html`<strong>${name}: </strong>`,
      terms.join(', '),
      owner ? html` <span class="badge">mostly ${owner.name}</span>` : nothing,
    ],
  },
  { title: 'Words', value: ({ words }) => words.join(' '), exportOnly: true },
  { title: 'Phrases', value: ({ phrases }) => phrases.join(', '), exportOnly: true },
  { title: 'Mostly', value: ({ owner }) => owner?.name, exportOnly: true },
  {
    title: 'Share',
    hint: 'Its mean share of the periods',
    value: meanShare,
    show: (topic) => percent(meanShare(topic), 1),
  },
  ...trendColumns(report, TOPIC_SHARE),
  { title: 'Coherence', value: ({ coherence }) => coherence, exportOnly: true },
];

function about(report: Report, focus: Topic) {
  const { periods, language, countsLemmas } = report;
  const always = { first: periods[0].first, last: periods[periods.length - 1].last };
  const times = [always, ...periods];
  const labels = times.map(
    (years) => [years, years === always ? 'All years' : yearSpan(years.first, years.last)] as const,
  );
  const shownYears = times.find(({ first, last }) => first === view.years?.first && last === view.years.last);
  const words = [...focus.words, ...focus.phrases].map((word) =>
    concordanceLink(word, language, { by: countsLemmas ? 'stem' : 'form' }),
  );
  const name = textField('Your name for this topic', focus.name ?? '', (typed) => rename(report, focus, typed));
  const passages = dropdown(
    'Passages',
    [[undefined, 'Click the chart, or choose'], ...labels],
    shownYears,
    (years) => (view.years = years),
  );
  return html`<div class="about">
    <p>${separated(words)}</p>
    ${screenOnly(controlRow(html`${keyed(`${report.model} ${focus.id}`, name)}`, passages))}
  </div>`;
}

/** The chart of the chosen topics, the passages behind a year, and the table of all topics. */
export function topicsTab(report: Report) {
  const rows =
    sorted.get(report) ??
    sorted
      .set(
        report,
        report.order.map((id) => report.topics[id]),
      )
      .get(report)!;
  if (!view.chosen.length) view.chosen = [rows[0].id];
  const chosen = view.chosen.map((id) => report.topics[id]);
  const focus = chosen[chosen.length - 1];
  const owner = focus.owner ? ` It is mostly ${focus.owner.name}’s (${percent(focus.owner.share)}).` : '';
  return [
    courseChart({
      title: chosen.length > 1 ? `${chosen.length} topics through time` : labelOf(focus),
      finding: finding(labelOf(focus), focus, TOPIC_SHARE) + owner,
      lines: chosen.map((topic) => ({ label: labelOf(topic), trend: topic })),
      timeline: report,
      unit: TOPIC_SHARE,
      onPick(line, years) {
        const { id } = chosen[line];
        Object.assign(view, { chosen: [...view.chosen.filter((each) => each !== id), id], years });
      },
    }),
    about(report, focus),
    view.years ? passagesOf(report, focus, view.years) : nothing,
    table<Topic>({
      title: 'Topics',
      rows,
      pageSize: 15,
      onPick: ({ id }) => choose([id]),
      isPicked: ({ id }) => view.chosen.includes(id),
      reveal: focus,
      columns: columns(report),
    }),
    earlierNames(report),
  ];
}
