import type { Provenance } from '../../src/engine/protocol';
import { button } from './controls';
import { fill, h, type Child } from './dom';
import { percent } from './format';
import { messageOf, type Task } from './host';
import { printAs, printedChildren } from './printed';
import { setProvenance } from './provenance';

/** A sentence in place of a result: say what is missing and how to supply it. */
export const notice = (...sentence: Child[]) => h('p', { class: 'notice', role: 'status' }, sentence);

/** With its own provenance, where that differs from the page's. */
export type Loaded = Child | { content: Child; provenance: Provenance };

/** A part of the page that is fetched: it shows progress, can be cancelled, and says why it failed. */
export class Region {
  readonly element = h('div', { class: 'region' });
  private loading?: AbortController;
  private settled: Promise<void> = Promise.resolve();

  constructor(...initial: Child[]) {
    fill(this.element, initial);
    printAs(this.element, async () => {
      await this.settled;
      return h('div', { class: 'region' }, await printedChildren(this.element));
    });
  }

  /** Cancels the load before it, so that a slow answer never replaces a newer one. */
  load(loader: (task: Task) => Promise<Loaded>): void {
    this.loading?.abort();
    this.settled = this.run(loader, (this.loading = new AbortController()));
  }

  private async run(loader: (task: Task) => Promise<Loaded>, loading: AbortController): Promise<void> {
    const { element } = this;
    const step = h('span', {}, 'Working…');
    const onProgress: Task['onProgress'] = ({ message, fraction }) => {
      step.textContent = fraction === undefined ? `${message}…` : `${message}… ${percent(fraction)}`;
    };
    // Holding the height keeps the page from jumping while a quick answer is on its way.
    element.style.minHeight = `${element.offsetHeight}px`;
    element.ariaBusy = 'true';
    fill(
      element,
      h(
        'div',
        { class: 'progress', role: 'status' },
        h('vscode-progress-ring'),
        step,
        button('Cancel', () => loading.abort()),
      ),
    );
    let loaded: Loaded;
    try {
      loaded = await loader({ signal: loading.signal, onProgress });
    } catch (error) {
      loaded = [
        notice(loading.signal.aborted ? 'Cancelled.' : messageOf(error)),
        h(
          'div',
          {},
          button('Try again', () => this.load(loader)),
        ),
      ];
    }
    if (this.loading !== loading) return;
    const { content, provenance } =
      loaded && typeof loaded === 'object' && 'provenance' in loaded
        ? loaded
        : { content: loaded, provenance: undefined };
    setProvenance(element, provenance);
    fill(element, content);
    element.ariaBusy = 'false';
    requestAnimationFrame(() => this.loading === loading && element.style.removeProperty('min-height'));
  }
}
