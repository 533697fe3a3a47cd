import type { LanguageShare, Provenance } from '../../src/engine/protocol';
import { button, controlRow } from './controls';
import { fill, h, type Child } from './dom';
import { counted, listed } from './format';
import { act, onChange, type Task } from './host';
import { printed, screenOnly } from './printed';
import { provenanceSentence } from './provenance';
import { Region } from './region';
import { editorTheme, followTheme, paletteProperties, PAPER } from './theme';
import './kit.css';

export interface Report {
  /** Under the title: what was counted, and what was left out. */
  summary?: Child;
  content: Child;
  /** Paragraphs of the method note. */
  method?: Child[];
  provenance: Provenance;
}

/** A panel's frame: title, controls, the report, its method note, and a warning once it is out of date. */
export class Page {
  private readonly heading = h('h1');
  private readonly summary = h('p', { class: 'summary' });
  private readonly controls = controlRow();
  private readonly body = new Region();
  private readonly save = button('Save report…', () => this.saveAsHtml());
  private readonly staleNote = h('span', {}, 'The texts or settings have changed since this was worked out.');
  private readonly stale = h(
    'div',
    { class: 'stale', role: 'status', hidden: true },
    this.staleNote,
    button('Update', () => this.reload(), 'primary'),
  );
  private readonly main = h(
    'main',
    {},
    this.stale,
    h('header', {}, h('div', {}, this.heading, this.summary), screenOnly(this.save)),
    this.controls,
    this.body.element,
  );
  private loader?: (task: Task) => Promise<Report>;

  /** Fingerprints: of the corpus that the report on show was made from, and of the latest one heard of since. */
  private reported?: string;
  private latest?: string;
  private settingsChanged = false;

  /** Reloading by itself suits a report that is quick to make; `never` suits one that keeps itself up to date. */
  constructor(
    title: string,
    private readonly options: { whenStale?: 'ask' | 'reload' | 'never' } = {},
  ) {
    this.setTitle(title);
    this.save.hidden = true;
    document.body.append(this.main);
    followTheme(() => {
      for (const [name, colour] of Object.entries(paletteProperties(editorTheme())))
        this.main.style.setProperty(name, colour);
    });
    onChange((corpus) => {
      if (corpus) this.latest = corpus;
      else this.settingsChanged = true;
      this.checkFreshness();
    });
  }

  setTitle(title: string): void {
    this.heading.textContent = title;
  }

  /** These stay in place while the report loads, and when it fails. */
  setControls(...controls: Child[]): void {
    fill(this.controls, controls);
  }

  load(loader: (task: Task) => Promise<Report>): void {
    this.loader = loader;
    this.body.load(async (task) => {
      this.stale.hidden = this.save.hidden = true;
      this.reported = this.latest = undefined;
      this.settingsChanged = false;
      fill(this.summary);
      const { summary, content, method = [], provenance } = await loader(task);
      task.signal.throwIfAborted();
      fill(this.summary, summary);
      this.save.hidden = false;
      this.reported = provenance.corpus;
      this.checkFreshness();
      return { content: [content, methodNote(method, provenance)], provenance };
    });
  }

  reload(): void {
    if (this.loader) this.load(this.loader);
  }

  private checkFreshness(): void {
    const textsChanged = this.reported && this.latest && this.reported !== this.latest;
    const isStale = this.loader && this.options.whenStale !== 'never' && (this.settingsChanged || textsChanged);
    if (isStale && this.options.whenStale === 'reload') this.reload();
    else this.stale.hidden = !isStale;
  }

  private async saveAsHtml(): Promise<void> {
    const name = this.heading.textContent ?? '';
    const main = (await printed(this.main)) as HTMLElement;
    main.removeAttribute('style');
    const head = h(
      'head',
      {},
      h('meta', { charset: 'utf-8' }),
      h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
      h('meta', { name: 'generator', content: 'Lectio' }),
      h('title', {}, name),
      h('style', {}, document.getElementById('panel-style')?.textContent),
    );
    const html = h(
      'html',
      { lang: 'en' },
      head,
      h('body', { class: 'printed', style: paletteProperties(PAPER) }, main),
    );
    await act('saveFile', { name, format: 'html', content: `<!doctype html>\n${html.outerHTML}\n` });
  }
}

const methodNote = (paragraphs: Child[], provenance: Provenance) =>
  h(
    'details',
    { class: 'method' },
    h('summary', {}, 'How this was worked out'),
    paragraphs.map((paragraph) => h('p', {}, paragraph)),
    h('p', { class: 'provenance' }, provenanceSentence(provenance)),
  );

export const section = (title: string, ...content: Child[]) => h('section', {}, h('h2', {}, title), content);

/** Side by side where there is room. */
export const sideBySide = (...parts: Child[]) => h('div', { class: 'side-by-side' }, parts);

/** A sentence on the works in other languages, or nothing. */
export const leftOutSentence = (leftOut: LanguageShare[]): string =>
  leftOut.length
    ? ` Left out: ${listed(leftOut.map(({ works, name }) => `${counted(works, 'work')} in ${name}`))}.`
    : '';
