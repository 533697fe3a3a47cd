import { link } from '../shared/controls';
import { fill, h } from '../shared/dom';
import { screenOnly } from '../shared/printed';
import { ENDS, type Row } from './host';
import { Judging } from './judging';
import { textPane } from './text-pane';

/** Both passages of one parallel side by side. Pointing at a linked word lights up its partner. */
export class Reader {
  readonly element = h('div', { class: 'reader', onmouseover: ({ target }) => this.light(target as HTMLElement) });
  row?: Row;
  private judging?: Judging;

  constructor(private readonly step: (by: number) => void) {}

  async show(row: Row | undefined, corpus: string): Promise<void> {
    this.row = row;
    if (!row) return fill(this.element);
    const panes = await Promise.all(ENDS.map((end) => textPane(row, end, corpus)));
    if (this.row !== row) return;
    const { kind, summary, strength, rarity } = row.evidence;
    const focused = this.element.querySelector('.steps :focus')?.textContent;
    const steps = [link('Previous', () => this.step(-1)), link('Next', () => this.step(1))];
    this.judging = new Judging(row);
    fill(
      this.element,
      h('div', { class: 'caption' }, this.judging.buttons, screenOnly(h('div', { class: 'steps' }, steps))),
      h(
        'p',
        {},
        h('b', {}, `No. ${row.rank}, ${kind}: `),
        `${summary}. `,
        strength !== 'weak' && h('span', { class: 'muted' }, rarity),
      ),
      h('div', { class: 'panes' }, panes),
      this.judging.notes,
    );
    steps.find(({ textContent }) => textContent === focused)?.focus();
  }

  refresh(): void {
    this.judging?.refresh();
  }

  private light({ dataset }: HTMLElement): void {
    const pointed = dataset.links?.split(' ') ?? [];
    for (const mark of this.element.querySelectorAll('mark')) {
      mark.classList.toggle(
        'lit',
        pointed.some((each) => mark.dataset.links?.split(' ').includes(each)),
      );
    }
  }
}
