import type { DeltaParams } from '../../src/features/style/api';
import { button } from '../shared/controls';
import { h } from '../shared/dom';
import { counted, decimal, percent, whole, year } from '../shared/format';
import { ask, type Task } from '../shared/host';
import { screenOnly } from '../shared/printed';
import { notice, Region, type Loaded } from '../shared/region';
import { table } from '../shared/table';
import { PairPane } from './pair';
import { labelOf, ownYear, withWarning } from './texts';

type Params = Required<Pick<DeltaParams, 'language' | 'unit'>>;

export async function nearestView(params: Params, task: Task): Promise<Loaded> {
  const estimate = await ask('styleNearestEstimate', params, task);
  if (!estimate) return nearestTable(params, task);
  // The options may change while it runs, and their new load must then end this one.
  const start = () =>
    region.load((own) => nearestTable(params, { ...own, signal: AbortSignal.any([own.signal, task.signal]) }));
  const region: Region = new Region(
    notice(`${estimate} Choose a subcorpus to compare fewer.`),
    screenOnly(h('div', {}, button('Compare them all', start, 'primary'))),
  );
  return region.element;
}

async function nearestTable(params: Params, task: Task): Promise<Loaded> {
  const { texts, tooShort, provenance } = await ask('styleNearest', params, task);
  type Text = (typeof texts)[number];
  const nearestTo = ({ nearest }: Text) => texts[nearest.index];
  const worksBy = new Map<string, number>();
  for (const name of texts.flatMap(({ authors }) => authors)) worksBy.set(name, (worksBy.get(name) ?? 0) + 1);
  const isTestable = ({ authors }: Text) => authors.some((name) => worksBy.get(name)! > 1);
  const agrees = (text: Text) => text.authors.some((name) => nearestTo(text).authors.includes(name));
  const [tested, agreeing] = [texts.filter(isTestable).length, texts.filter(agrees).length];
  const closest = texts.reduce((best, each) =>
    (each.nearest.distance ?? 0) < (best.nearest.distance ?? 0) ? each : best,
  );
  const finding = tested
    ? `Of the ${counted(tested, 'work')} whose author has another here, ${whole(agreeing)} (${percent(agreeing / tested)}) ${agreeing === 1 ? 'is' : 'are'} nearest to a work by the same author.`
    : `The closest are ${labelOf(closest)} and ${labelOf(nearestTo(closest))}.`;
  const pair = new PairPane(params.language, params.unit, texts);
  const ofWorks = params.unit === 'works';

  const content = [
    h('p', { class: 'finding' }, finding, tooShort.length > 0 && ` Too short to compare: ${whole(tooShort.length)}.`),
    table<Text>({
      title: ofWorks ? 'Each work’s nearest' : 'Each author’s nearest',
      rows: texts,
      pageSize: 15,
      onPick: (text) => pair.reveal(text, nearestTo(text)),
      columns: [
        { title: 'Id', value: ({ id }) => id, exportOnly: true },
        { title: ofWorks ? 'Work' : 'Name', value: ({ name }) => name, show: withWarning },
        { title: 'Author', value: ({ authors }) => authors.join('; ') || null, exportOnly: !ofWorks },
        { title: 'Year', value: ownYear, show: (text) => year(ownYear(text)) },
        { title: 'Nearest', value: (text) => nearestTo(text).name },
        { title: 'Id of the nearest', value: (text) => nearestTo(text).id, exportOnly: true },
        { title: 'By', value: (text) => nearestTo(text).authors.join('; ') || null, exportOnly: !ofWorks },
        { title: 'Same author', value: (text) => (isTestable(text) ? agrees(text) : null), exportOnly: !tested },
        {
          title: 'Delta',
          hint: 'The smaller, the more alike',
          value: ({ nearest }) => nearest.distance,
          show: ({ nearest }) => decimal(nearest.distance, 3),
        },
      ],
    }),
    pair.element,
  ];
  return { content, provenance };
}
