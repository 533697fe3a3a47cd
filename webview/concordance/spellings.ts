import { html, nothing } from 'lit';
import type { Query } from '../../src/features/concordance/api';
import { separated } from '../components/component';
import { checkbox, link } from '../components/controls';
import { screenOnly } from '../components/printed';
import { table } from '../components/table';
import { counted, whole } from '../shared/format';
import { showLines, view, type Concordance } from './state';

type Spelling = Concordance['spellings'][number];
type Change = (changes: Partial<Query>) => void;

export const SPELLINGS = 'Spellings';
const SHOWN_ABOVE = 12;

function switchFor({ spelling, counted: isOn }: Spelling, label: string, change: Change) {
  const others = view.query.without?.filter((each) => each !== spelling) ?? [];
  return checkbox(label, isOn, (on) => change({ without: on ? others : [...others, spelling] }));
}

/** What the count includes, each with its switch, and the kindred forms that it leaves out. */
export function spellingsCounted({ spellings, spellingCount, notCounted, words }: Concordance, change: Change) {
  const switches = spellings
    .slice(0, SHOWN_ABOVE)
    .map((each) => switchFor(each, `${each.spelling}\u00a0${whole(each.occurrences)}`, change));
  const rarer = spellingCount - switches.length;
  const more = rarer ? link(`and ${counted(rarer, 'rarer spelling')}`, () => (view.tab = SPELLINGS)) : nothing;
  const others = notCounted.map(({ spelling, occurrences }) => [
    link(html`<i>${spelling}</i>`, () => change({ words: `${words}|${spelling}` }), 'Count this too'),
    `\u00a0${whole(occurrences)}`,
  ]);
  const all = screenOnly(link('Count all forms', () => change({ by: 'stem' })));
  return html`<div>
    ${switches.length ? html`<div class="spellings"><span class="muted">Counted:</span>${switches}${more}</div>` : nothing}
    ${others.length ? html`<p class="muted">Not counted: ${separated(others)}. ${all}</p>` : nothing}
  </div>`;
}

export const spellingsTable = ({ spellings, spellingCount }: Concordance, change: Change) =>
  table<Spelling>({
    title: spellings.length < spellingCount ? `The ${whole(spellings.length)} commonest spellings` : 'Spellings found',
    rows: spellings,
    onPick: ({ spelling }) => showLines({ spelling, label: `spelt “${spelling}”` }),
    columns: [
      { title: 'Spelling', value: (row) => row.spelling, show: (row) => switchFor(row, row.spelling, change) },
      { title: 'Counted', value: (row) => row.counted, exportOnly: true },
      { title: 'Form', value: (row) => row.form },
      { title: 'Occurrences', value: (row) => row.occurrences },
    ],
  });
