import { checkbox, concordanceLink, controlRow, textField } from '../shared/controls';
import { listed } from '../shared/format';
import { act, ask, type Task } from '../shared/host';
import { notice, Region } from '../shared/region';
import { table } from '../shared/table';
import { courseChart } from './chart';
import { finding, trendColumns, type Unit } from './verdicts';
import { view, type Report } from './view';

const FREQUENCY: Unit = { scale: 10_000, axis: 'In 10,000 words', points: 'in 10,000 words' };

async function wordCourses(language: string, task: Task) {
  const { words, allForms, period } = view;
  if (!words.trim()) return notice('Type some words or phrases, parted by commas, to follow them through time.');
  const report = await ask('wordTrends', { words, allForms, language, period }, task);
  const { entries, absent, provenance } = report;
  const missing =
    absent.length > 0 && notice(`In none of the dated texts: ${listed(absent.map((each) => `“${each}”`))}.`);
  if (!entries.length) return missing;
  const content = [
    missing,
    courseChart({
      title: listed(entries.map((entry) => entry.words)),
      finding: finding(entries[0].words, entries[0], FREQUENCY),
      lines: entries.map((entry) => ({ label: entry.words, trend: entry })),
      timeline: report,
      unit: FREQUENCY,
      onPick: (line) => act('concordance', { words: entries[line].words, language }),
    }),
    table<(typeof entries)[number]>({
      title: 'Words',
      rows: entries,
      columns: [
        { title: 'Words', value: (entry) => entry.words, show: (entry) => concordanceLink(entry.words, language) },
        { title: 'Occurrences', value: ({ occurrences }) => occurrences },
        ...trendColumns(report, FREQUENCY),
      ],
    }),
  ];
  return { content, provenance };
}

export function wordsTab({ language }: Report) {
  const region = new Region();
  const update = (change: Partial<typeof view>) => {
    Object.assign(view, change);
    region.load((task) => wordCourses(language, task));
  };
  update({});
  return [
    controlRow(
      textField('Words or phrases', view.words, (words) => update({ words }), {
        size: 48,
        placeholder: 'liberty, civil rights',
      }),
      checkbox('With their other forms', view.allForms, (allForms) => update({ allForms })),
    ),
    region.element,
  ];
}
