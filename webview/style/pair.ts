import { html } from 'lit';
import type { Result } from '../../src/engine/protocol';
import type { SubjectInfo, Unit } from '../../src/features/style/api';
import { concordanceLink } from '../components/controls';
import { fetched } from '../components/fetched';
import { screenOnly } from '../components/printed';
import { table } from '../components/table';
import { decimal, listed, shortened, whole } from '../shared/format';
import { ask } from '../shared/host';
import { chooser, labelOf, textLink } from './texts';

type Word = Result<'stylePair'>['words'][number];

export interface PairOptions {
  language: string;
  unit: Unit;
  /** Those from which either of the pair can be changed. */
  texts: SubjectInfo[];
  pair: SubjectInfo[];
  onChange: (pair: SubjectInfo[]) => void;
}

function wordsOf({ words, among }: Result<'stylePair'>, { language, pair }: PairOptions) {
  const favours = (side: number, { perThousand }: Word) => perThousand[side] > perThousand[1 - side];
  const preferences = pair.flatMap((text, side) => {
    const own = words.filter((word) => favours(side, word)).slice(0, 4);
    return own.length ? `${text.name} has more of ${listed(own.map(({ word }) => `“${word}”`))}` : [];
  });
  const rates = pair.map((text, side) => ({
    title: `${side && pair[0].name === text.name ? 'Second: ' : ''}${shortened(text.name, 24)}`,
    hint: 'Uses in a thousand words',
    value: ({ perThousand }: Word) => perThousand[side],
    show: (word: Word) =>
      favours(side, word) ? html`<b>${decimal(word.perThousand[side])}</b>` : decimal(word.perThousand[side]),
  }));
  return [
    words.length ? html`<p>${preferences.join('; ')}.</p>` : null,
    table({
      title: 'Uses in a thousand words',
      rows: words,
      pageSize: 12,
      empty: 'No word separates them by more than chance would.',
      columns: [
        {
          title: 'Word',
          value: ({ word }) => word,
          show: ({ word }) => concordanceLink(word, language, { by: 'form', among }),
        },
        ...rates,
        {
          title: 'Keyness',
          hint: 'Log-likelihood: the higher, the surer the difference',
          value: ({ keyness }) => keyness,
          show: ({ keyness }) => whole(keyness),
        },
      ],
    }),
  ];
}

/** The words that separate two texts. Each can be opened, or changed for another. */
export function pairView(options: PairOptions) {
  const { language, unit, texts, pair, onChange } = options;
  const [first, second] = pair.map((text, side) => [
    textLink(text, language, labelOf(text)),
    screenOnly(
      html` <small>${chooser(
        'change',
        () => texts.filter((other) => other !== pair[1 - side]),
        (other) => onChange(pair.map((each, at) => (at === side ? other : each))),
      )}</small>`,
    ),
  ]);
  return html`<section class="pair">
    <h2>${first} and ${second}</h2>
    ${fetched(
      pair,
      (task) => ask('stylePair', { language, unit, ids: [pair[0].id, pair[1].id] }, task),
      (answer) => wordsOf(answer, options),
    )}
  </section>`;
}

/** The pair that the reader has chosen in one list of texts. It is kept by ids, and so outlasts an update. */
export class ChosenPair {
  private ids: string[] = [];

  among(texts: SubjectInfo[], otherwise: () => SubjectInfo[]): SubjectInfo[] {
    const found = this.ids.flatMap((id) => texts.find((text) => text.id === id) ?? []);
    return found.length === 2 ? found : otherwise();
  }

  readonly choose = (pair: SubjectInfo[]): void => {
    this.ids = pair.map(({ id }) => id);
    // Once it is drawn, since the choice may have been made far from it.
    requestAnimationFrame(() =>
      document.querySelector('[role=tabpanel]:not([hidden]) .pair h2')?.scrollIntoView({ block: 'nearest' }),
    );
  };
}
