import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Provenance } from '../../src/engine/protocol';
import type { Content } from '../components/component';
import { table, type TableOptions } from '../components/table';
import { setProvenance } from '../shared/provenance';
import type { Parallel } from './parallel';
import { reader, type ReaderOptions } from './reader';
import { verdicts, verdictSign } from './verdicts';
import './side-by-side.css';

type ListOptions<Row> = Pick<TableOptions<Row>, 'title' | 'columns' | 'empty'>;

const isSame = (a: Parallel, b: Parallel) =>
  (['target', 'source'] as const).every((end) => a[end].citation === b[end].citation && a[end].text === b[end].text);

/** A list of parallels beside the one being read. */
export class Desk<Row extends Parallel> {
  open?: Row;
  /** Those that pass the panel's filter. */
  matching: Row[] = [];
  private listed: Row[] = [];
  /** As the table has sorted and filtered them. */
  private shown: readonly Row[] = [];
  private inputs: unknown[] = [];

  /** Call at each redraw. `filter` stands for the conditions of `passes`, and is another object when they change. */
  update(all: readonly Row[], filter: object, passes: (row: Row) => boolean): void {
    const [lastAll, lastFilter, lastVersion] = this.inputs;
    this.inputs = [all, filter, verdicts.version];
    if (all === lastAll && filter === lastFilter && verdicts.version === lastVersion) return;
    this.matching = all.filter(passes);
    const { open } = this;
    if (filter !== lastFilter) this.open = this.matching[0];
    else if (all !== lastAll) this.open = this.matching.find((row) => open && isSame(row, open)) ?? this.matching[0];
    // A parallel that has just been judged stays in the list while it is being read.
    this.listed = all.filter((row) => row === this.open || passes(row));
  }

  render(options: ListOptions<Row> & ReaderOptions<Row>): Content {
    const { open } = this;
    const list = table<Row>({
      ...options,
      rows: this.listed,
      pageSize: 10,
      reveal: open,
      onPick: (row) => (this.open = row),
      onShown: (rows) => (this.shown = rows),
    });
    const step = (by: number) => (this.open = this.shown[this.shown.indexOf(open!) + by] ?? open);
    return html`${verdicts.trouble()}<div class="desk">${list}${open ? reader(open, step, options) : nothing}</div>`;
  }
}

/** A parallel's two lines in the list. */
export const listEntry = (parallel: Parallel, heading: string, kind: string, detail: string) =>
  html`<div class="parallel ${verdicts.of(parallel).verdict ?? ''}">
    <div><b>${heading}</b> <span class="muted">${kind}</span>${verdictSign(parallel)}</div>
    <div class="muted why">${detail}</div>
  </div>`;

/** Exports from within `content` say how it was filtered. */
export function filteredSection(provenance: Provenance, only: string, content: Content) {
  const stamp = (element?: Element) =>
    element && setProvenance(element, { ...provenance, settings: { ...provenance.settings, only: only || undefined } });
  return html`<section ${ref(stamp)}>${content}</section>`;
}
