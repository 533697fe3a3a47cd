import { html, nothing } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Provenance } from '../../src/engine/protocol';
import { onChange } from '../shared/host';
import { provenanceSentence, setProvenance } from '../shared/provenance';
import { editorTheme, followTheme, paletteStyle } from '../shared/theme';
import { mount, present, redraw, type Content, type Parts } from './component';
import { button, controlRow } from './controls';
import { Loading, type Loader } from './loading';
import { saveReport } from './saved-report';
import '../shared/kit.css';

/** Each of these functions is called at every redraw. */
export interface PageOptions<Report> {
  title: string | ((report?: Report) => string);
  /** Under the title: the finding, what was counted, and what was left out. */
  summary?: (report: Report) => Content;
  /** These stay in place while the report loads, and when it fails. They get the last report that there was. */
  controls?: (report?: Report) => Parts;
  content: (report: Report) => Content;
  /** Paragraphs of the method note. */
  method?: (report: Report) => Parts;
  /** Reloading by itself suits a report that is quick to make; `never` suits one that keeps itself up to date. */
  whenStale?: 'ask' | 'reload' | 'never';
}

/** A panel's frame: title, controls, the report, its method note, and a warning once it is out of date. */
export class Page<Report extends { provenance: Provenance }> {
  private readonly loading = new Loading<Report>(() => this.refresh());
  private last?: Report;
  /** The fingerprint of the latest corpus heard of since the report was asked for. */
  private latest?: string;
  private settingsChanged = false;

  constructor(private readonly options: PageOptions<Report>) {
    mount(() => this.render());
    followTheme(redraw);
    // A part that was fetched after a change must not stand beside parts from before it.
    document.addEventListener('provenance', (event) => {
      const { corpus } = (event as CustomEvent<Provenance>).detail;
      const isNewer = this.isStale || corpus !== this.report?.provenance.corpus;
      if (this.report && isNewer && options.whenStale !== 'never') this.load();
    });
    // An outdated report may ask for a work that has since been renamed or removed.
    document.addEventListener('failure', () => this.isStale && this.load());
    onChange((corpus) => {
      if (corpus) this.latest = corpus;
      else this.settingsChanged = true;
      this.refresh();
    });
  }

  /** None while it loads. */
  get report(): Report | undefined {
    return this.loading.isBusy ? undefined : this.loading.value;
  }

  /** Whether the texts or settings have changed since the report was made. */
  get isStale(): boolean {
    const { report, latest } = this;
    const textsChanged = Boolean(report && latest && report.provenance.corpus !== latest);
    return this.options.whenStale !== 'never' && !this.loading.isBusy && (this.settingsChanged || textsChanged);
  }

  /** Without `loader`, loads as it did last. */
  load(loader?: Loader<Report>): void {
    this.latest = undefined;
    this.settingsChanged = false;
    this.loading.load(loader);
  }

  private refresh(): void {
    this.last = this.report ?? this.last;
    setProvenance(document.body, this.loading.value?.provenance);
    if (this.isStale && this.options.whenStale === 'reload') this.load();
    redraw();
  }

  private render() {
    const { title, summary, controls, content, method } = this.options;
    const { report } = this;
    const name = typeof title === 'string' ? title : title(this.last);
    const body = (shown: Report) => [content(shown), methodNote(method?.(shown) ?? [], shown.provenance)];
    return html`<main .style=${paletteStyle(editorTheme())}>
      <div class="stale" role="status" ?hidden=${!this.isStale}>
        <span>The texts or settings have changed since this was worked out.</span>
        ${button('Update', () => this.load(), 'primary')}
      </div>
      <header>
        <div>
          <h1>${name}</h1>
          ${report && summary ? html`<p class="summary">${summary(report)}</p>` : nothing}
        </div>
        ${when(report, () => button('Save report…', () => saveReport(name)))}
      </header>
      ${when(controls, (of) => controlRow(...of(this.last)))}${this.loading.render(body)}
    </main>`;
  }
}

const methodNote = (paragraphs: Parts, provenance: Provenance) =>
  html`<details class="method">
    <summary>How this was worked out</summary>
    ${present(paragraphs).map((paragraph) => html`<p>${paragraph}</p>`)}
    <p class="provenance">${provenanceSentence(provenance)}</p>
  </details>`;
