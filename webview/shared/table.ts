import { link } from './controls';
import { fill, h, type Child } from './dom';
import { whole } from './format';
import { printAs, printed } from './printed';
import { provenanceAround } from './provenance';
import { notice } from './region';
import { cellsOf, isInControl, isNumeric, valuesOf } from './table-cells';
import { saveTable } from './table-export';
import { rowFilter, sortedRows, type Column, type Sort } from './table-rows';

export interface TableOptions<Row> {
  title: string;
  rows: readonly Row[];
  columns: Column<Row>[];
  sort?: Sort;
  /** A click on a row, or Enter or Space. */
  onPick?: (row: Row) => unknown;
  /** Which rows are marked. By default the last one picked. */
  isPicked?: (row: Row) => boolean;
  pageSize?: number;
  /** Shown where there are no rows. */
  empty?: string;
}

const MOST_PRINTED_ROWS = 2000;

/** Sorts, filters and exports all of its rows, but makes elements for one page of them. */
export class DataTable<Row> {
  readonly element: HTMLElement;
  /** The rows as they are now sorted and filtered. */
  shown: readonly Row[] = [];
  private readonly grid = h('table', { onkeydown: (event) => this.onKey(event) });
  private readonly footer = h('div', { class: 'pager' });
  private readonly filterField: HTMLElementTagNameMap['vscode-text-field'];
  private readonly columns: Column<Row>[];
  private readonly pageSize: number;
  private rows: readonly Row[] = [];
  private sorted: readonly Row[] = [];

  private filter = rowFilter<Row>([]);
  private alignments: string[] = [];
  private sort?: Sort;
  private picked?: Row;
  private cursor = 0;

  constructor(private readonly options: TableOptions<Row>) {
    const { title, columns, sort, pageSize = 20, rows } = options;
    this.columns = columns.filter((column) => !column.exportOnly);
    this.pageSize = pageSize;
    this.sort = sort;
    this.grid.ariaLabel = title;
    this.filterField = h(
      'vscode-text-field',
      { placeholder: 'Filter', size: 16, oninput: () => this.refilter() },
      h('span', { class: 'unseen' }, `Filter ${title}`),
    );
    const tools = h(
      'div',
      { class: 'tools' },
      this.filterField,
      link('CSV', () => this.save(), 'Save this table for a spreadsheet'),
    );
    const caption = h('div', { class: 'caption' }, h('h3', {}, title), tools);
    this.element = h('div', { class: 'table' }, caption, h('div', { class: 'scroller' }, this.grid), this.footer);
    printAs(this.element, () => this.printedForm());
    this.setRows(rows);
  }

  /** Keeps the order, the filter and the page. Call it too after changing a row or what `isPicked` says. */
  setRows(rows: readonly Row[] = this.rows): void {
    this.rows = rows;
    this.filter = rowFilter(this.options.columns);
    this.filterField.hidden = rows.length <= Math.min(20, this.pageSize) && !this.filterField.value;
    const value = this.columns.find(({ title }) => title === this.sort?.by)?.value;
    this.sorted = value ? sortedRows(rows, value, this.sort?.descending) : rows;
    this.refilter(this.cursor);
  }

  /** Marks a row and turns to its page, without calling `onPick`. */
  reveal(row: Row): void {
    if (!this.shown.includes(row)) this.filterField.value = '';
    this.picked = row;
    this.refilter(this.filter(this.sorted, this.filterField.value).indexOf(row));
  }

  private refilter(cursor = 0): void {
    this.shown = this.filter(this.sorted, this.filterField.value);
    this.moveTo(cursor);
  }

  private moveTo(cursor: number): void {
    const { shown, rows, pageSize } = this;
    const hadFocus = document.activeElement?.parentElement === this.grid.tBodies[0];
    this.cursor = Math.max(0, Math.min(cursor, shown.length - 1));
    const first = this.cursor - (this.cursor % pageSize);
    const page = shown.slice(first, first + pageSize);
    fill(
      this.grid,
      rows.length > 0 && this.head(),
      h(
        'tbody',
        {},
        page.map((row, index) => this.line(row, first + index)),
      ),
    );
    const turn = (label: string, to: number) => {
      const turner = link(label, () => {
        this.moveTo(to);
        this.focusCursor();
      });
      turner.disabled = to < 0 || to >= shown.length;
      return turner;
    };
    const filtered = shown.length < rows.length ? ` (filtered from ${whole(rows.length)})` : '';
    if (!shown.length)
      fill(
        this.footer,
        notice(rows.length ? 'Nothing matches the filter.' : (this.options.empty ?? 'There is nothing to list.')),
      );
    else if (shown.length <= pageSize) fill(this.footer, filtered && `${whole(shown.length)}${filtered}`);
    else
      fill(
        this.footer,
        h('span', {}, `${whole(first + 1)}–${whole(first + page.length)} of ${whole(shown.length)}${filtered}`),
        turn('Previous', first - pageSize),
        turn('Next', first + pageSize),
      );
    if (hadFocus) this.focusCursor();
  }

  private focusCursor(): void {
    this.grid.tBodies[0].rows.item(this.cursor % this.pageSize)?.focus();
  }

  private head(): HTMLElement {
    this.alignments = this.columns.map((column) => column.align ?? (isNumeric(column, this.rows) ? 'right' : 'left'));
    const cells = this.columns.map((column, index) => {
      const { title, hint, value, width = 'auto' } = column;
      const sort = this.sort?.by === title ? this.sort : undefined;
      const onclick = () => {
        this.sort = { by: title, descending: sort ? !sort.descending : isNumeric(column, this.rows) };
        this.cursor = 0;
        this.setRows();
        this.grid.rows[0].cells[index].querySelector('button')?.focus();
      };
      const order = sort && (sort.descending ? 'descending' : 'ascending');
      const attributes = {
        scope: 'col',
        class: this.alignments[index],
        title: hint,
        'aria-sort': order,
        style: { width },
      };
      return h('th', attributes, value ? h('button', { onclick }, title) : title);
    });
    return h('thead', {}, h('tr', {}, cells));
  }

  private line(row: Row, index: number): HTMLElement {
    const { onPick, isPicked = (each: Row) => each === this.picked } = this.options;
    const onclick = ({ target }: Event) => {
      if (!onPick || isInControl(target)) return;
      this.picked = row;
      void onPick(row);
      this.moveTo(index);
    };
    return h(
      'tr',
      { class: onPick && 'pickable', tabindex: index === this.cursor ? 0 : -1, 'aria-current': isPicked(row), onclick },
      cellsOf(row, this.columns, this.alignments),
    );
  }

  private onKey(event: KeyboardEvent): void {
    if (!(event.target instanceof HTMLTableRowElement)) return;
    const { pageSize } = this;
    const at = this.cursor - (this.cursor % pageSize) + event.target.sectionRowIndex;
    const to = {
      ArrowUp: at - 1,
      ArrowDown: at + 1,
      PageUp: at - pageSize,
      PageDown: at + pageSize,
      Home: 0,
      End: Infinity,
    }[event.key];
    if (to !== undefined) this.moveTo(to);
    else if (event.key === 'Enter' || event.key === ' ') event.target.click();
    else return;
    event.preventDefault();
  }

  private save(): Promise<void> {
    const table = valuesOf(this.shown, this.options.columns);
    return saveTable(this.options.title, table, provenanceAround(this.element) + this.filterNote());
  }

  private filterNote(): string {
    return this.shown.length < this.rows.length ? ` Only rows with “${this.filterField.value}”.` : '';
  }

  private printedForm(): Promise<Child> {
    const { shown, options } = this;
    const lines = shown
      .slice(0, MOST_PRINTED_ROWS)
      .map((row) => h('tr', {}, cellsOf(row, this.columns, this.alignments)));
    const cut = lines.length < shown.length && `The first ${whole(lines.length)} of ${whole(shown.length)} rows.`;
    const body = this.rows.length
      ? h('div', { class: 'scroller' }, h('table', {}, this.head(), h('tbody', {}, lines)))
      : notice(options.empty ?? 'There is nothing to list.');
    return printed(
      h(
        'div',
        { class: 'table' },
        h('h3', {}, options.title),
        body,
        h('p', { class: 'muted' }, cut, this.filterNote()),
      ),
    );
  }
}

/** For a table that never changes. */
export const table = <Row>(options: TableOptions<Row>): HTMLElement => new DataTable(options).element;
