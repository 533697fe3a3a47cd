import * as Plot from '@observablehq/plot';
import { html, nothing } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Table } from '../../src/engine/protocol';
import { act } from '../shared/host';
import { provenanceAround } from '../shared/provenance';
import { saveTable } from '../shared/table-export';
import { editorTheme, followTheme, PAPER, type Theme } from '../shared/theme';
import { Component, handle, type Content } from './component';
import { link } from './controls';
import { PAPER_WIDTH, pngFile, standalone, svgFile } from './figure-export';
import { KeyPointer } from './figure-keys';
import { legendOf } from './legend';
import { FIGURE_FONT, FIGURE_FONT_SIZE, type Block } from './svg-text';

export interface Canvas {
  width: number;
  theme: Theme;
}

export interface FigureOptions<Datum> {
  title: string;
  /** What the figure shows, in one sentence. */
  finding: string;
  /** Called for each width and theme, and for export. Take every colour from `theme`; `color.legend` works. */
  plot: (canvas: Canvas) => Plot.PlotOptions;
  /** The numbers behind it, for CSV. */
  data?: () => Table;
  /** A click or Enter, with the datum under a mark that has `tip` or `Plot.pointer`. */
  onPick?: (datum: Datum) => unknown;
  /** For other interaction, such as dragging. The plot has `scale('x')`. */
  onDrawn?: (plot: SVGSVGElement & Plot.Plot) => void;
}

function drawn(options: Plot.PlotOptions, { width, theme }: Canvas) {
  const { color } = options;
  const plot = Plot.plot({
    width,
    height: 280,
    marginTop: 28,
    marginBottom: 40,
    marginLeft: 52,
    ...options,
    color: { ...color, legend: false },
    figure: false,
  }) as SVGSVGElement & Plot.Plot;
  // The content security policy would refuse Plot's style sheet; kit.css has its rules.
  plot.querySelector('style')?.remove();
  plot.setAttribute('font-family', FIGURE_FONT);
  plot.setAttribute('font-size', String(FIGURE_FONT_SIZE));
  plot.setAttribute('overflow', 'visible');
  plot.style.setProperty('--plot-background', theme.background);
  const legend = color?.legend ? legendOf(plot, color, width) : undefined;
  const blocks: Block[] = [...(legend ? [legend] : []), { node: plot, height: Number(plot.getAttribute('height')) }];
  return { plot, blocks };
}

class Figure extends Component<FigureOptions<unknown>> {
  private readonly observer = new ResizeObserver(() =>
    requestAnimationFrame(() => {
      const width = this.firstElementChild?.clientWidth;
      if (!width || width === this.width) return;
      this.width = width;
      this.requestUpdate();
    }),
  );
  private readonly keyPointer = new KeyPointer();
  private width = 0;
  private plot?: SVGSVGElement & Plot.Plot;

  override firstUpdated(): void {
    this.observer.observe(this.firstElementChild!);
  }

  override updated(): void {
    if (this.plot) this.options.onDrawn?.(this.plot);
  }

  override render() {
    const { title, finding, plot, onPick } = this.options;
    const canvas = { width: this.width, theme: editorTheme() };
    const drawing = this.width ? drawn(plot(canvas), canvas) : undefined;
    this.plot = drawing?.plot;
    const pointed = (): unknown => (onPick && this.plot?.value) ?? undefined;
    const pick = () => pointed() !== undefined && handle(onPick!, pointed());
    const onKey = (event: KeyboardEvent) => {
      if (event.key === 'Enter') pick();
      else if (this.plot && this.keyPointer.move(this.plot, event.key)) event.preventDefault();
    };
    // Plot would pin its tip on a click, and the next click would then pick nothing.
    const unpinned = { capture: true, handleEvent: (event: Event) => onPick && event.stopPropagation() };
    return html`<figure>
      ${this.caption(this.tools())}
      <div
        class="drawing"
        role="img"
        aria-label="${title}. ${finding}"
        tabindex=${this.plot?.querySelector('[aria-label="tip"]') ? 0 : nothing}
        @keydown=${onKey}
        @blur=${() => this.keyPointer.leave(this.plot)}
        @pointerdown=${unpinned}
        @input=${({ currentTarget }: Event) => (currentTarget as Element).classList.toggle('pickable', pointed() !== undefined)}
        @click=${pick}
      >
        ${drawing?.blocks.map(({ node }) => node)}
      </div>
    </figure>`;
  }

  private caption(tools?: Content) {
    return html`<figcaption>
      <div class="caption">
        <h3>${this.options.title}</h3>
        ${tools}
      </div>
      <p class="finding">${this.options.finding}</p>
    </figcaption>`;
  }

  private onPaper(): Block[] {
    const canvas = { width: PAPER_WIDTH, theme: PAPER };
    return drawn(this.options.plot(canvas), canvas).blocks;
  }

  private tools() {
    const { title: name, finding, data } = this.options;
    const picture = () => standalone(name, finding, this.onPaper(), provenanceAround(this));
    const saveSvg = () => act('saveFile', { name, format: 'svg', content: svgFile(picture()) });
    const savePng = async () => act('saveFile', { name, format: 'png', content: await pngFile(picture()) });
    return html`<div class="tools">
      ${link('SVG', saveSvg, 'Save as a drawing, for print')}${link('PNG', savePng, 'Save as a picture')}
      ${when(data, (of) => link('CSV', () => saveTable(name, of(), provenanceAround(this)), 'Save the numbers'))}
    </div>`;
  }

  override printedForm() {
    return html`<figure>
      ${this.caption()}
      <div class="drawing">${this.onPaper().map(({ node }) => node)}</div>
    </figure>`;
  }
}
customElements.define('lectio-figure', Figure);
followTheme(() => document.querySelectorAll<Figure>('lectio-figure').forEach((each) => each.requestUpdate()));

/**
 * A chart with its finding, which follows the theme and the panel's width, and can be saved. It is drawn again at every
 * redraw, so put a slow one in Lit's `guard`.
 */
export const figure = <Datum = never>(options: FigureOptions<Datum>) =>
  html`<lectio-figure .options=${options}></lectio-figure>`;
