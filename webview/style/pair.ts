import type { SubjectInfo, Unit } from '../../src/features/style/api';
import { concordanceLink } from '../shared/controls';
import { h } from '../shared/dom';
import { decimal, listed, shortened, whole } from '../shared/format';
import { ask } from '../shared/host';
import { Region } from '../shared/region';
import { table } from '../shared/table';
import { chooser, labelOf } from './texts';

/** The words that separate two of `texts`, either of which the reader can change. */
export class PairPane {
  private readonly region = new Region();
  readonly element = this.region.element;

  constructor(
    private readonly language: string,
    private readonly unit: Unit,
    private readonly texts: SubjectInfo[],
  ) {}

  show(a: SubjectInfo, b: SubjectInfo): void {
    const { language, unit, texts } = this;
    const others = (than: SubjectInfo) => texts.filter((text) => text !== than);
    this.region.load(async (task) => {
      const { words, provenance } = await ask('stylePair', { language, unit, ids: [a.id, b.id] }, task);
      const preferences = [a, b].flatMap((text, side) => {
        const own = words.filter(({ perThousand }) => perThousand[side] > perThousand[1 - side]).slice(0, 4);
        return own.length ? `${text.name} has more of ${listed(own.map(({ word }) => `“${word}”`))}` : [];
      });
      const rate = (text: SubjectInfo, side: number) => ({
        title: `${side && a.name === b.name ? 'Second: ' : ''}${shortened(text.name, 24)}`,
        hint: 'Uses in a thousand words',
        value: (row: (typeof words)[number]) => row.perThousand[side],
        show: ({ perThousand }: (typeof words)[number]) =>
          h(perThousand[side] > perThousand[1 - side] ? 'b' : 'span', {}, decimal(perThousand[side])),
      });
      const content = h(
        'section',
        { class: 'pair' },
        h(
          'h2',
          {},
          chooser(labelOf(a), others(b), (text) => this.show(text, b)),
          ' and ',
          chooser(labelOf(b), others(a), (text) => this.show(a, text)),
        ),
        words.length > 0 && h('p', {}, `${preferences.join('; ')}.`),
        table({
          title: 'Uses in a thousand words',
          rows: words,
          pageSize: 12,
          empty: 'No word separates them by more than chance would.',
          columns: [
            { title: 'Word', value: ({ word }) => word, show: ({ word }) => concordanceLink(word, language) },
            rate(a, 0),
            rate(b, 1),
            {
              title: 'Keyness',
              hint: 'Log-likelihood: the higher, the surer the difference',
              value: ({ keyness }) => keyness,
              show: ({ keyness }) => whole(keyness),
            },
          ],
        }),
      );
      return { content, provenance };
    });
  }

  /** For a choice made elsewhere on the page. */
  reveal(a: SubjectInfo, b: SubjectInfo): void {
    this.element.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
    this.show(a, b);
  }
}
