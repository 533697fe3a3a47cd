import { checkbox, concordanceLink, controlRow, dropdown, textField } from '../shared/controls';
import { fill, h, separated } from '../shared/dom';
import { percent, yearSpan } from '../shared/format';
import { screenOnly } from '../shared/printed';
import { Region } from '../shared/region';
import { DataTable } from '../shared/table';
import { courseChart, MOST_LINES, TOPIC_SHARE } from './chart';
import { earlierNames, rename } from './naming';
import { passagesOf } from './passages';
import { byVerdict, finding, trendColumns } from './verdicts';
import { labelOf, view, type Report, type Topic } from './view';

const meanShare = ({ series }: Topic) => series.reduce((sum, { share }) => sum + share / series.length, 0);

/** The chart of the chosen topics, the passages behind a year, and the table of all topics. */
export function topicsTab(report: Report) {
  const rows = report.topics.toSorted(byVerdict);
  if (!view.chosen.length) view.chosen = [rows[0].id];
  const [chart, about, names] = [h('div'), h('div', { class: 'about' }), h('div')];
  const passages = new Region();
  const closePassages = () => passages.load(() => Promise.resolve(null));
  const showPassages = (topic: Topic, years: { first: number; last: number }) =>
    passages.load((task) => passagesOf(report, topic, years, closePassages, task));

  function choose(ids: number[]): void {
    if (ids.length) view.chosen = ids.slice(-MOST_LINES);
    closePassages();
    draw();
    chart.scrollIntoView({ block: 'nearest' });
  }

  function draw(): void {
    const chosen = view.chosen.map((id) => report.topics[id]);
    const focus = chosen[chosen.length - 1];
    const { periods } = report;
    const always = { first: periods[0].first, last: periods[periods.length - 1].last };
    fill(
      chart,
      courseChart({
        title: chosen.length > 1 ? `${chosen.length} topics through time` : labelOf(focus),
        finding: finding(labelOf(focus), focus, TOPIC_SHARE),
        lines: chosen.map((topic) => ({ label: labelOf(topic), trend: topic })),
        timeline: report,
        unit: TOPIC_SHARE,
        onPick: (line, period) => showPassages(chosen[line], period),
      }),
    );
    const times = [always, ...periods].map(
      (years) => [years, years === always ? 'All years' : yearSpan(years.first, years.last)] as const,
    );
    fill(
      about,
      h('p', {}, separated(focus.words.map((word) => concordanceLink(word, report.language)))),
      screenOnly(
        controlRow(
          textField('Your name for this topic', focus.name ?? '', (name) => rename(report, focus, name).finally(draw)),
          dropdown(
            'Passages',
            [[null, 'Click the chart, or choose'], ...times],
            null,
            (years) => years && showPassages(focus, years),
          ),
        ),
      ),
    );
    fill(
      names,
      earlierNames(report, ({ id }) => choose([id])),
    );
    topics.setRows();
  }

  const compare = (topic: Topic) => {
    const others = view.chosen.filter((id) => id !== topic.id);
    const box = checkbox('', others.length < view.chosen.length, (isOn) =>
      choose(isOn ? [...others, topic.id] : others),
    );
    box.ariaLabel = box.title = `Show ${labelOf(topic)} on the chart with the others`;
    box.classList.add('compare');
    return screenOnly(box);
  };
  const topics = new DataTable<Topic>({
    title: 'Topics',
    rows,
    pageSize: 15,
    onPick: ({ id }) => choose([id]),
    isPicked: ({ id }) => view.chosen.includes(id),
    columns: [
      { title: '', show: compare, width: '2em' },
      { title: 'Number', value: ({ id }) => id, exportOnly: true },
      {
        title: 'Topic',
        value: (topic) => topic.name ?? topic.words.slice(0, 7).join(', '),
        show: ({ name, words }) => [
          name !== null && h('strong', {}, `${name}: `),
          words.slice(0, name === null ? 6 : 4).join(', '),
        ],
      },
      { title: 'Words', value: ({ words }) => words.join(' '), exportOnly: true },
      {
        title: 'Share',
        hint: 'Its mean share of the periods',
        value: meanShare,
        show: (topic) => percent(meanShare(topic), 1),
      },
      ...trendColumns(report, TOPIC_SHARE),
      { title: 'Coherence', value: ({ coherence }) => coherence, exportOnly: true },
    ],
  });
  draw();
  topics.reveal(report.topics[view.chosen[view.chosen.length - 1]]);
  return [chart, about, passages.element, topics.element, names];
}
