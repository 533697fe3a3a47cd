import * as Plot from '@observablehq/plot';
import { svg } from 'lit';
import { elementOf } from './component';

/** More dots than this make a blot, and stall the page. */
const MOST_DRAWN = 4000;
/** In the drawing's pixels. */
const CELL = 2;
/** Enough for print. */
const SHARPNESS = 3;
const FAINTEST = 0.35;

/** One picture of all the dots, in which a spot is the stronger the more of them lie there. A lone one still shows. */
const cloud =
  (colour: string): Plot.RenderFunction =>
  (index, _scales, { x, y, fill }, { width, height }) => {
    const across = Math.ceil(width / CELL) + 1;
    const cellOf = (dot: number) => Math.floor(y![dot] / CELL) * across + Math.floor(x![dot] / CELL);
    const counts = new Map<number, number>();
    for (const dot of index) counts.set(cellOf(dot), (counts.get(cellOf(dot)) ?? 0) + 1);
    const most = [...counts.values()].reduce((a, b) => Math.max(a, b), 2);
    const canvas = Object.assign(document.createElement('canvas'), {
      width: SHARPNESS * width,
      height: SHARPNESS * height,
    });
    const context = canvas.getContext('2d')!;
    context.scale(SHARPNESS * CELL, SHARPNESS * CELL);
    // A few dots of a crowded cell give its colour: very faint ones would be rounded to nothing.
    const seen = new Map<number, number>();
    for (const dot of index) {
      const cell = cellOf(dot);
      const [count, before] = [counts.get(cell)!, seen.get(cell) ?? 0];
      seen.set(cell, before + 1);
      const step = Math.ceil(count / 8);
      if (before % step) continue;
      const strength = FAINTEST + ((0.99 - FAINTEST) * Math.log(count)) / Math.log(most);
      context.globalAlpha = 1 - (1 - strength) ** (1 / Math.ceil(count / step));
      context.fillStyle = (fill?.[dot] as string | undefined) ?? colour;
      context.fillRect(cell % across, Math.floor(cell / across), 1, 1);
    }
    return elementOf<SVGElement>(
      svg`<image class="cloud" width=${width} height=${height} href=${canvas.toDataURL()} />`,
    );
  };

/** `Plot.dot` for one dot a work, however many works there are. */
export const dots = (data: unknown[], options: Plot.DotOptions) =>
  Plot.dot(data, data.length > MOST_DRAWN ? { ...options, render: cloud(options.fill as string) } : options);
