import type { ConcordanceLine, ConcordanceReport, Listing } from '../../src/features/concordance/api';
import { link, placeLink } from '../shared/controls';
import { h, type Child } from '../shared/dom';
import { whole, year } from '../shared/format';
import { ask } from '../shared/host';
import { screenOnly } from '../shared/printed';
import { provenanceAround } from '../shared/provenance';
import { notice, Region } from '../shared/region';
import { saveTable } from '../shared/table-export';

export const PAGE_SIZE = 100;

function rowsOf(lines: ConcordanceLine[]): Child {
  const headingOf = (line?: ConcordanceLine) =>
    line &&
    [line.date?.kind === 'work' ? year(line.date.year) : 'Undated', line.authors.join(', '), line.title]
      .filter(Boolean)
      .join(' · ');
  return lines.map((line, index) => [
    headingOf(line) !== headingOf(lines[index - 1]) &&
      h('tr', { class: 'work' }, h('th', { colspan: 3, scope: 'rowgroup' }, headingOf(line))),
    h(
      'tr',
      {},
      h('td', { class: 'locus' }, placeLink(line, line.locus ?? `line ${line.line}`)),
      h('td', { class: 'before' }, h('div', {}, h('span', { dir: 'auto' }, line.left))),
      h('td', { class: 'after' }, h('mark', {}, line.keyword), line.count > 1 ? ` × ${line.count}` : line.right),
    ),
  ]);
}

/** The keyword in its contexts, a page at a time. */
export class Lines {
  private readonly region: Region;
  readonly element: HTMLElement;
  private within: Listing['within'];
  private label?: string;

  constructor(private readonly report: ConcordanceReport) {
    this.region = new Region(this.page(report, 0));
    this.element = this.region.element;
  }

  narrow(within?: Listing['within'], label?: string): void {
    this.within = within;
    this.label = label;
    this.turnTo(0);
  }

  private get query() {
    const { words, by, language } = this.report;
    return { words, by, language, within: this.within };
  }

  private turnTo(skip: number): void {
    this.region.load(async (task) =>
      this.page(await ask('concordanceLines', { ...this.query, skip, top: PAGE_SIZE }, task), skip),
    );
    if (this.element.getBoundingClientRect().top < 0) this.element.scrollIntoView();
  }

  private page({ lines, lineCount }: Pick<ConcordanceReport, 'lines' | 'lineCount'>, skip: number): Child {
    const turn = (label: string, to: number) =>
      lineCount > PAGE_SIZE &&
      screenOnly(
        Object.assign(
          link(label, () => this.turnTo(to)),
          { disabled: to === skip || to < 0 || to >= lineCount },
        ),
      );
    // The page holds only some of the lines.
    const saving = new Region();
    const save = () =>
      saving.load(async (task) => {
        const provenance = provenanceAround(this.element) + (this.label ? ` Only ${this.label}.` : '');
        const name = `Concordance ${this.report.words}`;
        await saveTable(name, await ask('concordanceTable', this.query, task), provenance);
        return null;
      });
    const pager = (...tools: Child[]) =>
      h(
        'div',
        { class: 'pager' },
        h(
          'span',
          {},
          lines.length ? `Lines ${whole(skip + 1)}–${whole(skip + lines.length)} of ${whole(lineCount)}` : 'No lines',
          this.label && [` in ${this.label}. `, screenOnly(link('Show all', () => this.narrow()))],
        ),
        turn('Previous', skip - PAGE_SIZE),
        turn('Next', skip + PAGE_SIZE),
        tools,
      );
    return h(
      'div',
      {},
      pager(screenOnly(link('CSV', save, 'Save all these lines for a spreadsheet'))),
      screenOnly(saving.element),
      lines.length
        ? h(
            'table',
            { class: 'lines', 'aria-label': 'The keyword in context' },
            h('colgroup', {}, h('col', { class: 'locus' }), h('col', { class: 'before' }), h('col')),
            h('tbody', {}, rowsOf(lines)),
          )
        : notice('It does not occur there.'),
      lineCount > PAGE_SIZE && screenOnly(pager()),
    );
  }
}
