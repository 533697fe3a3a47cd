import type { Intertext, SearchResult } from '../../src/features/intertexts/api';
import { link } from '../shared/controls';
import { h } from '../shared/dom';
import { counted } from '../shared/format';
import { ask } from '../shared/host';
import { askHost } from './host';
import { resultRow } from './result-row';

/** The results in order of rank, dated and undated works apart, those with the best first. Arrow keys walk through them. */
export class ResultList {
  readonly element: HTMLElement;
  /** By rank. */
  private readonly rows: HTMLElement[];
  private readonly canKeep: boolean;
  private opening?: AbortController;

  constructor(
    private readonly found: SearchResult,
    private readonly onChoose: (result: Intertext) => void,
  ) {
    const { target, results } = found;
    this.canKeep = /^[^/]/.test(target.file);
    this.rows = results.map((result, rank) => resultRow(result, rank, this.canKeep));
    const kindOf = (rank: number) => (results[rank] && results[rank].date?.kind !== 'work' ? 'undated' : 'dated');
    const [kind, other] = kindOf(0) === 'dated' ? ['dated', 'undated'] : ['undated', 'dated'];
    const first = this.rows.filter((_, rank) => kindOf(rank) === kind);
    const apart = this.rows.filter((_, rank) => kindOf(rank) === other);
    const heading = h('h2', {}, `In ${other} works`);
    const pointer = `${counted(apart.length, 'result')} in ${other} works, from no. ${this.rows.indexOf(apart[0]) + 1} on`;
    this.element = h(
      'div',
      { 'data-complete': String(found.complete) },
      apart.length > 0 &&
        h(
          'p',
          { class: 'apart muted' },
          'Listed apart: ',
          link(pointer, () => heading.scrollIntoView()),
        ),
      kind === 'undated' && h('h2', {}, 'In undated works'),
      h('ol', { class: kind }, first),
      apart.length > 0 && [heading, h('ol', { class: other }, apart)],
    );
    const shown = [...first, ...apart];
    shown[0]?.setAttribute('tabindex', '0');
    shown.forEach((row, index) => {
      row.onclick = () => this.choose(row, false);
      row.ondblclick = ({ target }) => target instanceof HTMLButtonElement || this.choose(row, true);
      row.onkeydown = (event) => {
        const to = { ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: shown.length - 1, Enter: index }[
          event.key
        ];
        if (to === undefined || event.target !== row || !shown[to]) return;
        event.preventDefault();
        void this.choose(shown[to], event.key === 'Enter');
      };
    });
    void this.showVerdicts();
  }

  get hasChoice(): boolean {
    return this.opening !== undefined;
  }

  async showVerdicts(): Promise<void> {
    if (!this.canKeep) return;
    const pairs = this.found.results.map((source) => ({ target: this.found.target, source }));
    // A damaged notebook is reported by its own view, and should not spoil a search.
    const verdicts = await ask('judgements', { pairs }).catch(() => []);
    this.rows.forEach((row, rank) => {
      row.dataset.verdict = row.querySelector('.verdict')!.textContent = verdicts[rank]?.verdict ?? '';
    });
  }

  private choose(row: HTMLElement, focus: boolean): Promise<void> {
    const rank = this.rows.indexOf(row);
    for (const each of this.rows) {
      each.ariaCurrent = String(each === row);
      each.tabIndex = each === row ? 0 : -1;
    }
    row.focus({ preventScroll: true });
    row.scrollIntoView({ block: 'nearest' });
    this.onChoose(this.found.results[rank]);
    this.opening?.abort();
    this.opening = new AbortController();
    return askHost('openSource', { rank, focus }, { signal: this.opening.signal, onProgress: () => {} });
  }
}
