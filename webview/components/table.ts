import { html, nothing, type PropertyValues } from 'lit';
import { whole } from '../shared/format';
import { provenanceAround } from '../shared/provenance';
import { saveTable } from '../shared/table-export';
import { Component, handle, type Content, type Handler } from './component';
import { link, textField } from './controls';
import { notice } from './layout';
import { cellsOf, isInControl, isNumeric, valuesOf } from './table-cells';
import { rowFilter, sortedRows, type Column, type Sort } from './table-rows';

export interface TableOptions<Row> {
  title: string;
  /** They are sorted and filtered again when this is another array, so keep a long one between redraws. */
  rows: readonly Row[];
  columns: Column<Row>[];
  sort?: Sort;
  /** A click on a row, or Enter or Space. */
  onPick?: Handler<Row>;
  /** Which rows are marked. By default the last one picked. */
  isPicked?: (row: Row) => boolean;
  /** When this becomes another row, the table marks it and turns to its page. */
  reveal?: Row;
  /** Told of the rows that pass the filter, in their order, whenever those change. */
  onShown?: (rows: readonly Row[]) => void;
  pageSize?: number;
  /** Shown where there are no rows. */
  empty?: string;
}

const PAGE_SIZE = 20;
const MOST_PRINTED_ROWS = 2000;
const ROW_CONTROLS = 'td :is(.link, vscode-checkbox)';

/** Sorts, filters and exports all of its rows, but makes elements for one page of them. */
class DataTable<Row> extends Component<TableOptions<Row>> {
  private sorted: readonly Row[] = [];
  private shown: readonly Row[] = [];
  private filter = rowFilter<Row>([]);
  private typed = '';
  private sort?: Sort;
  private picked?: Row;
  private cursor = 0;

  private get columns(): Column<Row>[] {
    return this.options.columns.filter(({ exportOnly }) => !exportOnly);
  }

  private get pageSize(): number {
    return this.options.pageSize ?? PAGE_SIZE;
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('options')) return;
    const before = changed.get('options');
    const { title, rows, columns, sort, reveal } = this.options;
    const isAnother = title !== before?.title || sort?.by !== before.sort?.by;
    if (isAnother) Object.assign(this, { sort, typed: '', cursor: 0 });
    if (isAnother || rows !== before?.rows) {
      this.filter = rowFilter(columns);
      this.resort();
    }
    if (reveal === undefined || reveal === before?.reveal) return;
    if (!this.shown.includes(reveal)) this.refilter('');
    this.picked = reveal;
    this.moveTo(this.shown.indexOf(reveal));
  }

  private resort(): void {
    const { rows } = this.options;
    const column = this.columns.find(({ title }) => title === this.sort?.by);
    const value = column?.sortBy ?? column?.value;
    this.sorted = value ? sortedRows(rows, value, this.sort?.descending) : rows;
    this.refilter(this.typed, this.cursor);
  }

  private refilter(typed: string, cursor = 0): void {
    this.typed = typed;
    this.shown = this.filter(this.sorted, typed);
    this.options.onShown?.(this.shown);
    this.moveTo(cursor);
  }

  private moveTo(cursor: number): void {
    this.cursor = Math.max(0, Math.min(cursor, this.shown.length - 1));
    this.requestUpdate();
  }

  private async focusOn(cursor: number): Promise<void> {
    this.moveTo(cursor);
    await this.updateComplete;
    this.querySelector('tbody')?.rows[this.cursor % this.pageSize]?.focus();
  }

  override render() {
    const { title, rows } = this.options;
    const first = this.cursor - (this.cursor % this.pageSize);
    const page = this.shown.slice(first, first + this.pageSize);
    const alignments = this.alignments();
    const filter = textField(`Filter ${title}`, this.typed, (typed) => this.refilter(typed), {
      placeholder: 'Filter',
      size: 16,
      live: true,
      hideLabel: true,
    });
    return html`<div class="table">
      <div class="caption">
        <h3>${title}</h3>
        <div class="tools">
          ${rows.length > Math.min(PAGE_SIZE, this.pageSize) || this.typed ? filter : nothing}
          ${link('CSV', () => this.save(), 'Save this table for a spreadsheet')}
        </div>
      </div>
      <div class="scroller">
        <table aria-label=${title}>
          ${rows.length ? this.head(alignments) : nothing}
          <tbody>
            ${page.map((row, index) => this.line(row, first + index, alignments))}
          </tbody>
        </table>
      </div>
      <div class="pager">${this.pager(first, page.length)}</div>
    </div>`;
  }

  /** Tab passes through the controls of one row only. The arrow keys choose the row. */
  override updated(): void {
    for (const control of this.querySelectorAll<HTMLElement>(ROW_CONTROLS))
      control.tabIndex = control.closest('tr')!.tabIndex;
  }

  private alignments(): string[] {
    return this.columns.map((column) => column.align ?? (isNumeric(column, this.options.rows) ? 'right' : 'left'));
  }

  private whyEmpty(): Content {
    const { rows, empty = 'There is nothing to list.' } = this.options;
    return notice(rows.length ? 'Nothing matches the filter.' : empty);
  }

  private pager(first: number, length: number): Content {
    const { shown, pageSize, options } = this;
    if (!shown.length) return this.whyEmpty();
    const filtered = shown.length < options.rows.length ? ` (filtered from ${whole(options.rows.length)})` : '';
    if (shown.length <= pageSize) return filtered ? `${whole(shown.length)}${filtered}` : nothing;
    const turn = (label: string, to: number) =>
      link(label, to >= 0 && to < shown.length ? () => this.focusOn(to) : undefined);
    return [
      html`<span>${whole(first + 1)}–${whole(first + length)} of ${whole(shown.length)}${filtered}</span>`,
      turn('Previous', first - pageSize),
      turn('Next', first + pageSize),
    ];
  }

  private head(alignments: string[]) {
    const cells = this.columns.map((column, index) => {
      const { title, hint = nothing, value, sortBy = value, width = 'auto' } = column;
      const sort = this.sort?.by === title ? this.sort : undefined;
      const click = () => {
        this.sort = { by: title, descending: sort ? !sort.descending : isNumeric(column, this.options.rows) };
        this.cursor = 0;
        this.resort();
      };
      const order = sort ? (sort.descending ? 'descending' : 'ascending') : nothing;
      const label = sortBy ? html`<button @click=${click}>${title}</button>` : title;
      return html`<th scope="col" class=${alignments[index]} title=${hint} aria-sort=${order} .style=${`width: ${width}`}>${label}</th>`;
    });
    return html`<thead>
      <tr>
        ${cells}
      </tr>
    </thead>`;
  }

  private line(row: Row, index: number, alignments: string[]) {
    const { onPick, isPicked = (each: Row) => each === this.picked } = this.options;
    const click = ({ target }: Event) => {
      if (!onPick || isInControl(target)) return;
      this.picked = row;
      this.moveTo(index);
      handle(onPick, row);
    };
    return html`<tr
      class=${onPick ? 'pickable' : nothing}
      tabindex=${index === this.cursor ? 0 : -1}
      aria-current=${isPicked(row)}
      @click=${click}
      @keydown=${(event: KeyboardEvent) => this.onKey(event, index)}
    >
      ${cellsOf(row, this.columns, alignments)}
    </tr>`;
  }

  private onKey(event: KeyboardEvent, at: number): void {
    const target = event.target as HTMLElement;
    if (!target.matches(`tr, ${ROW_CONTROLS}`)) return;
    const { pageSize } = this;
    const steps = { ArrowUp: -1, ArrowDown: 1, PageUp: -pageSize, PageDown: pageSize, Home: -Infinity, End: Infinity };
    const step = steps[event.key as keyof typeof steps];
    if (step) void this.focusOn(at + step);
    else if (target.matches('tr') && (event.key === 'Enter' || event.key === ' ')) target.click();
    else return;
    event.preventDefault();
  }

  private save(): Promise<void> {
    const table = valuesOf(this.shown, this.options.columns);
    return saveTable(this.options.title, table, provenanceAround(this) + this.filterNote());
  }

  private filterNote(): string {
    return this.shown.length < this.options.rows.length ? ` Only rows with “${this.typed}”.` : '';
  }

  override printedForm() {
    const { shown, columns } = this;
    const alignments = this.alignments();
    const lines = shown.slice(0, MOST_PRINTED_ROWS).map((row) => html`<tr>${cellsOf(row, columns, alignments)}</tr>`);
    const cut = lines.length < shown.length ? `The first ${whole(lines.length)} of ${whole(shown.length)} rows.` : '';
    const body = html`<div class="scroller"><table>${this.head(alignments)}<tbody>${lines}</tbody></table></div>`;
    return html`<div class="table">
      <h3>${this.options.title}</h3>
      ${shown.length ? body : this.whyEmpty()}
      <p class="muted">${cut}${this.filterNote()}</p>
    </div>`;
  }
}
customElements.define('lectio-table', DataTable);

export const table = <Row>(options: TableOptions<Row>) => html`<lectio-table .options=${options}></lectio-table>`;
