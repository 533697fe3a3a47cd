import * as Plot from '@observablehq/plot';
import type { Table } from '../../src/engine/protocol';
import { link } from './controls';
import { fill, h } from './dom';
import { PAPER_WIDTH, pngFile, standalone, svgFile } from './figure-export';
import { act } from './host';
import { legendOf } from './legend';
import { printAs } from './printed';
import { provenanceAround } from './provenance';
import { FIGURE_FONT, FIGURE_FONT_SIZE, type Block } from './svg-text';
import { saveTable } from './table-export';
import { editorTheme, followTheme, PAPER, type Theme } from './theme';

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
  /** A click, with the datum under a mark that has `tip` or `Plot.pointer`. */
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

const redraws = new WeakMap<Element, (force: boolean) => void>();
followTheme(() => document.querySelectorAll('.drawing').forEach((drawing) => redraws.get(drawing)?.(true)));

/** A chart with its finding, which follows the theme and the panel's width, and can be saved. */
export function figure<Datum = never>(options: FigureOptions<Datum>): HTMLElement {
  const { title: name, finding, data, onPick, onDrawn } = options;
  const drawing = h('div', { class: 'drawing', role: 'img', 'aria-label': `${name}. ${finding}` });
  let current: { plot: Plot.Plot; width: number } | undefined;

  const redraw = (force: boolean) => {
    if (force) current = undefined;
    const width = drawing.clientWidth;
    if (!width || width === current?.width) return;
    const canvas = { width, theme: editorTheme() };
    const { plot, blocks } = drawn(options.plot(canvas), canvas);
    current = { plot, width };
    fill(
      drawing,
      blocks.map(({ node }) => node),
    );
    onDrawn?.(plot);
  };
  redraws.set(drawing, redraw);
  new ResizeObserver(() => requestAnimationFrame(() => redraw(false))).observe(drawing);

  if (onPick) {
    const pointed = () => (current?.plot.value ?? undefined) as Datum | undefined;
    // Plot would pin its tip on a click, and the next click would then pick nothing.
    drawing.addEventListener('pointerdown', (event) => event.stopPropagation(), { capture: true });
    drawing.addEventListener('input', () => drawing.classList.toggle('pickable', pointed() !== undefined));
    drawing.addEventListener('click', () => pointed() !== undefined && void onPick(pointed()!));
  }

  const onPaper = () => {
    const canvas = { width: PAPER_WIDTH, theme: PAPER };
    return drawn(options.plot(canvas), canvas).blocks;
  };
  const picture = () => standalone(name, finding, onPaper(), provenanceAround(drawing));
  const tools = h(
    'div',
    { class: 'tools' },
    link(
      'SVG',
      () => act('saveFile', { name, format: 'svg', content: svgFile(picture()) }),
      'Save as a drawing, for print',
    ),
    link(
      'PNG',
      async () => act('saveFile', { name, format: 'png', content: await pngFile(picture()) }),
      'Save as a picture',
    ),
    data && link('CSV', () => saveTable(name, data(), provenanceAround(drawing)), 'Save the numbers'),
  );
  const caption = (extra?: Node) =>
    h(
      'figcaption',
      {},
      h('div', { class: 'caption' }, h('h3', {}, name), extra),
      h('p', { class: 'finding' }, finding),
    );
  return printAs(h('figure', {}, caption(tools), drawing), () =>
    h(
      'figure',
      {},
      caption(),
      h(
        'div',
        { class: 'drawing' },
        onPaper().map(({ node }) => node),
      ),
    ),
  );
}
