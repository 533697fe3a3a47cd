import * as Plot from '@observablehq/plot';
import { html, svg } from 'lit';
import { FIGURE_FONT, FIGURE_FONT_SIZE, textWidth, type Block } from './svg-text';

const LINE = 20;

/** Plot's own swatches are HTML, which an exported picture could not hold. */
function swatches(scale: Plot.Scale, width: number, format: (value: unknown) => string): Block {
  let [x, y] = [0, 0];
  const entries = [...(scale.domain ?? [])].map((value) => {
    const label = format(value);
    const length = 16 + textWidth(label) + 18;
    if (x && x + length > width) [x, y] = [0, y + LINE];
    const entry = svg`<g transform="translate(${x},${y})">
      <rect y="4" width="11" height="11" rx="2" fill=${scale.apply(value)} /><text x="16" y="14">${label}</text>
    </g>`;
    x += length;
    return entry;
  });
  const height = y + LINE + 6;
  const node = html`<svg width=${width} height=${height} fill="currentColor" font-family=${FIGURE_FONT} font-size=${FIGURE_FONT_SIZE}>${entries}</svg>`;
  return { node, height };
}

/** The key to a plot's colours, as SVG. */
export function legendOf(plot: Plot.Plot, { label, tickFormat }: Plot.ScaleOptions, width: number): Block | undefined {
  const scale = plot.scale('color');
  if (!scale) return undefined;
  if (scale.type === 'ordinal')
    return swatches(scale, width, typeof tickFormat === 'function' ? (value) => String(tickFormat(value, 0)) : String);
  const node = plot.legend('color', {
    width: Math.min(width, 280),
    marginLeft: 12,
    marginRight: 12,
    label,
    tickFormat,
  }) as SVGSVGElement;
  node.querySelector('style')?.remove();
  node.setAttribute('overflow', 'visible');
  return { node, height: Number(node.getAttribute('height')) };
}
