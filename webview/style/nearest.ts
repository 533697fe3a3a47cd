import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Result } from '../../src/engine/protocol';
import { button } from '../components/controls';
import { fetched } from '../components/fetched';
import { notice } from '../components/layout';
import { screenOnly } from '../components/printed';
import { table } from '../components/table';
import { counted, decimal, percent, whole, year } from '../shared/format';
import { ask } from '../shared/host';
import type { DeltaView } from './delta-tabs';
import { ChosenPair, pairView } from './pair';
import { labelOf, ownYear, textLink, withWarning } from './texts';

type Nearest = Result<'styleNearest'>;
type Text = Nearest['texts'][number];
type Params = Parameters<DeltaView>[0];

const chosen = new ChosenPair();
/** The options for which the reader has agreed to a long wait. */
let agreed: string | undefined;

export const nearestView: DeltaView = (params, inputs) => {
  const key = JSON.stringify(params);
  const all = () =>
    fetched(
      inputs,
      (task) => ask('styleNearest', params, task),
      (nearest) => nearestOf(nearest, params),
    );
  const offer = (estimate: string) => [
    notice(`${estimate} Choose a subcorpus to compare fewer.`),
    screenOnly(html`<div>${button('Compare them all', () => (agreed = key), 'primary')}</div>`),
  ];
  return fetched(
    inputs,
    async (task) => ({ estimate: await ask('styleNearestEstimate', params, task) }),
    ({ estimate }) => (estimate && agreed !== key ? offer(estimate) : all()),
  );
};

function closestOf(texts: Text[]): Text[] {
  const closest = texts.reduce((best, each) =>
    (each.nearest.distance ?? 0) < (best.nearest.distance ?? 0) ? each : best,
  );
  return [closest, texts[closest.nearest.index]];
}

/** The pair stands beside the table, or above it in a narrow panel, so that a click never loads it out of sight. */
function nearestOf(nearest: Nearest, { language, unit }: Params) {
  const { texts } = nearest;
  const pair = chosen.among(texts, () => closestOf(texts));
  return html`<div class="beside-pair">
    ${pairView({ language, unit, texts, pair, onChange: chosen.choose })}
    <section>${guard([nearest], () => nearestTable(nearest, language, unit === 'works'))}</section>
  </div>`;
}

function nearestTable({ texts, tooShort }: Nearest, language: string, ofWorks: boolean) {
  const nearestTo = ({ nearest }: Text) => texts[nearest.index];
  const worksBy = new Map<string, number>();
  for (const name of texts.flatMap(({ authors }) => authors)) worksBy.set(name, (worksBy.get(name) ?? 0) + 1);
  const isTestable = ({ authors }: Text) => authors.some((name) => worksBy.get(name)! > 1);
  const agrees = (text: Text) => text.authors.some((name) => nearestTo(text).authors.includes(name));
  const [tested, agreeing] = [texts.filter(isTestable).length, texts.filter(agrees).length];
  const finding = tested
    ? `Of the ${counted(tested, 'work')} whose author has another here, ${whole(agreeing)} (${percent(agreeing / tested)}) ${agreeing === 1 ? 'is' : 'are'} nearest to a work by the same author.`
    : `The closest are ${closestOf(texts).map(labelOf).join(' and ')}.`;
  return [
    html`<p class="finding">${finding}${tooShort.length ? ` Too short to compare: ${whole(tooShort.length)}.` : ''}</p>`,
    table<Text>({
      title: ofWorks ? 'Each work’s nearest' : 'Each author’s nearest',
      rows: texts,
      pageSize: 15,
      onPick: (text) => chosen.choose([text, nearestTo(text)]),
      columns: [
        { title: 'Id', value: ({ id }) => id, exportOnly: true },
        { title: ofWorks ? 'Work' : 'Name', value: ({ name }) => name, show: (text) => withWarning(text, language) },
        { title: 'Author', value: ({ authors }) => authors.join('; ') || null, exportOnly: true },
        { title: 'Year', value: ownYear, show: (text) => year(ownYear(text)) },
        {
          title: 'Nearest',
          value: (text) => nearestTo(text).name,
          show: (text) => textLink(nearestTo(text), language, labelOf(nearestTo(text))),
        },
        { title: 'Id of the nearest', value: (text) => nearestTo(text).id, exportOnly: true },
        { title: 'By', value: (text) => nearestTo(text).authors.join('; ') || null, exportOnly: true },
        { title: 'Same author', value: (text) => (isTestable(text) ? agrees(text) : null), exportOnly: true },
        {
          title: 'Delta',
          hint: 'The smaller, the more alike',
          value: ({ nearest }) => nearest.distance,
          show: ({ nearest }) => decimal(nearest.distance, 3),
        },
      ],
    }),
  ];
}
