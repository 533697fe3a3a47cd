import * as Plot from '@observablehq/plot';
import { html, svg } from 'lit';
import type { SubjectInfo } from '../../src/features/style/api';
import { elementOf, handle } from '../components/component';
import { figure } from '../components/figure';
import { screenOnly } from '../components/printed';
import { decimal, shortened, year } from '../shared/format';
import type { Theme } from '../shared/theme';
import { datedLabel } from './texts';

const SHADES = 128;
const LARGEST_SIDE = 720;
const NAMED = { margin: 108, leastCell: 9, largestCell: 36 };

/** A picture of one pixel a pair, since half a million rectangles would stall the page. */
function pixels(count: number, shareOf: (row: number, column: number) => number, theme: Theme): string {
  const scale = Plot.scale({
    color: { type: 'linear', domain: [0, SHADES], range: theme.sequential, interpolate: 'lab' },
  });
  const shades = Array.from({ length: SHADES + 1 }, (_, shade) => [
    ...String(scale.apply(shade)).match(/\d+/g)!.map(Number),
    255,
  ]);
  const image = new ImageData(count, count);
  for (let row = 0; row < count; row++) {
    for (let column = 0; column < count; column++)
      if (row !== column)
        image.data.set(shades[Math.round(SHADES * Math.max(0, shareOf(row, column)))], 4 * (row * count + column));
  }
  const small = Object.assign(document.createElement('canvas'), { width: count, height: count });
  small.getContext('2d')!.putImageData(image, 0, 0);
  // Enlarged here, because programs that open the export would blur it.
  const side = count * Math.ceil((2 * LARGEST_SIDE) / count);
  const large = Object.assign(document.createElement('canvas'), { width: side, height: side });
  Object.assign(large.getContext('2d')!, { imageSmoothingEnabled: false }).drawImage(small, 0, 0, side, side);
  return large.toDataURL();
}

/** `similarities` holds each author's to every earlier one. */
export function heatMap(
  authors: SubjectInfo[],
  similarities: number[][],
  finding: string,
  onPick: (pair: SubjectInfo[]) => void,
) {
  const count = authors.length;
  const between = (a: number, b: number) => similarities[Math.max(a, b)][Math.min(a, b)];
  const sorted = Float64Array.from(similarities.flat()).sort();
  // A few outlandish authors should not use up the scale.
  const high = sorted[sorted.length - 1];
  const low = Math.min(sorted[Math.floor(0.02 * sorted.length)], high - 0.01);
  const pictures = new Map<boolean, string>();
  const readout = elementOf<HTMLElement>(html`<div class="readout" hidden></div>`);

  const element = figure({
    title: 'Every author against every other',
    finding,
    data: () => ({
      columns: ['Author', ...authors.map(({ name }) => name)],
      rows: authors.map(({ name }, a) => [name, ...authors.map((_, b) => (a === b ? 1 : between(a, b)))]),
    }),
    plot: ({ width, theme }) => {
      const { margin } = NAMED;
      const side = Math.min(width - margin - 12, LARGEST_SIDE, count * NAMED.largestCell);
      // Where there is no room for every name, every so many are given, with their years.
      const every = Math.ceil((NAMED.leastCell * count) / side);
      const nameOf = ({ surnames, year: date }: SubjectInfo) => {
        const name = surnames.length > 14 ? surnames.replace(/(\p{Lu})\S*\s+/gu, '$1. ') : surnames;
        return every > 1 && date !== null ? `${shortened(name, 13)}, ${year(date)}` : shortened(name, 17);
      };
      const axis = {
        label: null,
        ticks: authors.flatMap((_, index) => (index % every ? [] : index + 0.5)),
        tickFormat: (at: number) => nameOf(authors[at - 0.5]),
        tickSize: 0,
        fontSize: Math.min(11, (every * side) / count),
      };
      if (!pictures.has(theme.dark))
        pictures.set(
          theme.dark,
          pixels(count, (a, b) => (between(a, b) - low) / (high - low), theme),
        );
      return {
        width: margin + side + 12,
        height: side + margin + 4,
        ...{ marginLeft: margin, marginRight: 12, marginTop: 4, marginBottom: margin },
        x: { axis: null, domain: [0, count] },
        y: { axis: null, domain: [count, 0] },
        color: {
          type: 'linear',
          domain: [low, high],
          range: theme.sequential,
          interpolate: 'lab',
          label: 'Similarity',
          legend: true,
        },
        marks: [
          Plot.axisX({ ...axis, tickRotate: -90 }),
          Plot.axisY(axis),
          () =>
            elementOf<SVGElement>(
              svg`<image class="pickable" x=${margin} y="4" width=${side} height=${side} href=${pictures.get(theme.dark)} />`,
            ),
        ],
      };
    },
    onDrawn: (plot) => {
      const image = plot.querySelector('image')!;
      const pairAt = ({ clientX, clientY }: MouseEvent) => {
        const { left, top, width } = image.getBoundingClientRect();
        return [clientY - top, clientX - left].map((offset) =>
          Math.max(0, Math.min(count - 1, Math.floor((offset * count) / width))),
        );
      };
      image.onpointerleave = () => (readout.hidden = true);
      image.onpointermove = (event) => {
        const [a, b] = pairAt(event);
        readout.hidden = a === b;
        readout.textContent = `${datedLabel(authors[a])}\n${datedLabel(authors[b])}\nSimilarity ${decimal(between(a, b))}`;
        readout.style.left = `${Math.min(event.clientX + 14, innerWidth - readout.offsetWidth - 20)}px`;
        readout.style.top = `${event.clientY + 14}px`;
      };
      image.onclick = (event) => {
        const [a, b] = pairAt(event);
        if (a !== b) handle(onPick, [authors[a], authors[b]]);
      };
    },
  });
  return html`<div>${element}${screenOnly(readout)}</div>`;
}
