import { html, nothing, type PropertyValues } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Result } from '../../src/engine/protocol';
import type { ConcordanceLine, Listing, Query, SortKey } from '../../src/features/concordance/api';
import { Component, type Content } from '../components/component';
import { controlRow, dropdown, link, numberField, placeLink } from '../components/controls';
import { fetched } from '../components/fetched';
import { notice } from '../components/layout';
import { screenOnly } from '../components/printed';
import { whole, year } from '../shared/format';
import { ask } from '../shared/host';
import { provenanceAround } from '../shared/provenance';
import { saveTable } from '../shared/table-export';

/** Some of a query's lines. */
export interface Narrowing extends Pick<Listing, 'within' | 'spelling' | 'beside' | 'inCluster'> {
  /** Follows "Lines 1–100 of 200": "in 1850–1859". */
  label: string;
}

interface Options {
  query: Query;
  /** The fingerprint of the corpus that the page shows. */
  corpus: string;
  narrowing?: Narrowing;
  onWiden?: () => void;
}

const PAGE_SIZE = 100;

const ORDERS: [SortKey, string][] = [
  ['date', 'Date'],
  ['work', 'Author and work'],
  ['form', 'The words found'],
  ['left1', '1st word to the left'],
  ['left2', '2nd word to the left'],
  ['left3', '3rd word to the left'],
  ['right1', '1st word to the right'],
  ['right2', '2nd word to the right'],
  ['right3', '3rd word to the right'],
];

const dateOfLine = ({ date }: ConcordanceLine) => (date?.kind === 'work' ? year(date.year) : 'Undated');
const headingOf = (line?: ConcordanceLine) =>
  line && [dateOfLine(line), line.authors.join(', '), line.title].filter(Boolean).join(' · ');

/** Under a heading for each work where the lines come work by work, and else each with its own citation. */
function rowsOf(lines: ConcordanceLine[], byWork: boolean): Content {
  return lines.map((line, index) => [
    byWork && headingOf(line) !== headingOf(lines[index - 1])
      ? html`<tr class="work"><th colspan="3" scope="rowgroup">${headingOf(line)}</th></tr>`
      : nothing,
    html`<tr>
      <td class="locus" title=${headingOf(line)!}>${placeLink(line, byWork ? (line.locus ?? `line ${line.line}`) : line.citation)}</td>
      <td class="before"><div><span dir="auto">${line.left}</span></div></td>
      <td class="after"><mark>${line.keyword}</mark>${line.count > 1 ? ` × ${line.count}` : line.right}</td>
    </tr>`,
  ]);
}

/** The keyword in its contexts, a page at a time. */
class Lines extends Component<Options> {
  private sort: SortKey = 'date';
  private sample?: number;
  private skip = 0;

  private get request() {
    const { query, narrowing: { label, ...listing } = { label: '' } } = this.options;
    return { ...query, ...listing, sort: [this.sort], sample: this.sample };
  }

  override willUpdate(changed: PropertyValues<this>): void {
    const keyOf = (options?: Options) => JSON.stringify([options?.query, options?.narrowing]);
    if (changed.has('options') && keyOf(changed.get('options')) !== keyOf(this.options)) this.skip = 0;
  }

  private change(changes: { sort?: SortKey; sample?: number; skip?: number }): void {
    Object.assign(this, { skip: 0 }, changes);
    this.requestUpdate();
    if (this.firstElementChild!.getBoundingClientRect().top < 0) this.firstElementChild!.scrollIntoView();
  }

  private async save(): Promise<void> {
    const { query, narrowing } = this.options;
    const provenance = [
      provenanceAround(this.querySelector('lectio-fetched')),
      `Lines of “${query.words}”${narrowing ? ` ${narrowing.label}` : ''}`,
      `${this.sample ? `(a sample of ${this.sample}), ` : ''}sorted by: ${ORDERS.find(([key]) => key === this.sort)![1]}.`,
    ];
    await saveTable(`Concordance ${query.words}`, await ask('concordanceTable', this.request), provenance.join(' '));
  }

  private pager({ lines, lineCount }: Result<'concordanceLines'>, skip: number, ...tools: Content[]) {
    const { narrowing, onWiden } = this.options;
    const turn = (label: string, to: number) =>
      link(label, to >= 0 && to < lineCount ? () => this.change({ skip: to }) : undefined);
    const range = lines.length
      ? `Lines ${whole(skip + 1)}–${whole(skip + lines.length)} of ${whole(lineCount)}`
      : 'No lines';
    const widen = onWiden && screenOnly(link('Show all', onWiden));
    return html`<div class="pager">
      <span>${range}${this.sample === lineCount ? ', drawn at random' : ''}${narrowing ? [` ${narrowing.label}. `, widen] : nothing}</span>
      ${screenOnly([when(lineCount > PAGE_SIZE, () => [turn('Previous', skip - PAGE_SIZE), turn('Next', skip + PAGE_SIZE)]), tools])}
    </div>`;
  }

  private page(page: Result<'concordanceLines'> & { skip: number; sort: SortKey }) {
    const byWork = page.sort === 'date' || page.sort === 'work';
    const table = html`<table class="lines" aria-label="The keyword in context">
      <colgroup><col class=${byWork ? 'locus' : 'citation'} /><col class="before" /><col /></colgroup>
      <tbody>${rowsOf(page.lines, byWork)}</tbody>
    </table>`;
    return html`<div>
      ${this.pager(
        page,
        page.skip,
        link('CSV', () => this.save(), 'Save all these lines for a spreadsheet'),
      )}
      ${page.lines.length ? table : notice('It does not occur there.')}
      ${when(page.lineCount > PAGE_SIZE, () => screenOnly(this.pager(page, page.skip)))}
    </div>`;
  }

  override render() {
    const { skip, sort } = this;
    const request = { ...this.request, skip, top: PAGE_SIZE };
    return html`<section>
      ${controlRow(
        dropdown('Sort by', ORDERS, sort, (chosen) => this.change({ sort: chosen })),
        numberField('Random sample of', this.sample, (sample) => this.change({ sample }), {
          min: 1,
          placeholder: 'all',
        }),
      )}
      ${fetched(
        [JSON.stringify(request), this.options.corpus],
        async (task) => ({ ...(await ask('concordanceLines', request, task)), skip, sort }),
        (page) => this.page(page),
      )}
    </section>`;
  }
}
customElements.define('lectio-lines', Lines);

export const lines = (options: Options) => html`<lectio-lines .options=${options}></lectio-lines>`;
