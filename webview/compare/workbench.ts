import type { MappedComparison } from '../../src/features/compare/api';
import { controlRow } from '../shared/controls';
import { fill, h } from '../shared/dom';
import { messageOf } from '../shared/host';
import { sideBySide } from '../shared/page';
import { setProvenance } from '../shared/provenance';
import { notice } from '../shared/region';
import { tabs } from '../shared/tabs';
import { describeFilter, filterControls, passes, type Filter } from './filters';
import { ENDS, own, type Row } from './host';
import { parallelsList } from './list';
import { densityFigure, parallelsMap } from './map';
import { Reader } from './reader';

const READ = 'Read';

/** One comparison's list, reader and map, kept in step with each other and with the notebook. */
export class Workbench {
  readonly element: HTMLElement;
  private readonly rows: Row[];
  private filter: Filter = {};
  private readonly controls = controlRow();
  private readonly trouble = h('div', { class: 'region' });
  private readonly map = h('div', { class: 'region' });
  private readonly reader = new Reader((by) => this.step(by));
  private readonly list = parallelsList(
    (row) => void this.reader.show(row, this.comparison.provenance.corpus),
    (row) => row === this.reader.row,
  );
  private readonly views = tabs([
    { title: READ, content: () => h('div', { class: 'desk' }, this.list.element, this.reader.element) },
    { title: 'Map', content: () => this.map },
  ]);

  constructor(private readonly comparison: MappedComparison) {
    this.rows = comparison.parallels;
    this.element = h('section', {}, this.trouble, this.controls, this.views);
    this.showControls();
    this.narrow({});
    void this.readNotebook();
  }

  async readNotebook(): Promise<void> {
    try {
      const entries = await own(
        'entries',
        this.rows.map(({ target, source }) => ({ target, source })),
      );
      this.rows.forEach((row, index) => (row.saved = entries[index]));
      fill(this.trouble);
    } catch (error) {
      fill(this.trouble, notice(messageOf(error)));
    }
    this.reader.refresh();
    this.redraw();
  }

  private narrow(by: Filter): void {
    this.filter = { ...this.filter, ...by };
    const { provenance } = this.comparison;
    const only = describeFilter(this.filter, this.comparison) || undefined;
    setProvenance(this.element, { ...provenance, settings: { ...provenance.settings, only } });
    this.reader.row = undefined;
    this.redraw();
    this.read(this.list.shown[0]);
  }

  private showControls(): void {
    fill(
      this.controls,
      filterControls(this.filter, this.comparison, (by) => this.narrow(by)),
    );
  }

  private redraw(): void {
    const matching = this.rows.filter((row) => passes(this.filter, row));
    // A parallel that has just been judged stays in the list until the reader moves on.
    this.list.setRows(this.rows.filter((row) => row === this.reader.row || passes(this.filter, row)));
    if (!matching.length) return fill(this.map, notice('No parallel meets these conditions.'));
    const densities = ENDS.map((end) =>
      densityFigure(this.comparison, end, matching, (division) => {
        this.narrow({ [end]: division });
        this.showControls();
        this.views.select(READ);
      }),
    );
    const open = (row: Row) => {
      this.read(row);
      this.views.select(READ);
    };
    fill(this.map, parallelsMap(this.comparison, matching, open), sideBySide(densities));
  }

  private read(row?: Row): void {
    void this.reader.show(row, this.comparison.provenance.corpus);
    if (row) this.list.reveal(row);
  }

  private step(by: number): void {
    const { shown } = this.list;
    const next = shown[shown.findIndex((row) => row === this.reader.row) + by];
    if (next) this.read(next);
  }
}
