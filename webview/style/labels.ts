import type * as Plot from '@observablehq/plot';
import { svg } from 'lit';
import { elementOf } from '../components/component';
import { textWidth } from '../components/svg-text';
import type { Theme } from '../shared/theme';

const SIZE = 11;
const GAP = 7;
const MOST_TRIED = 600;

export interface Label {
  x: number;
  y: number;
  text: string;
}

/** A mark that names as many points as there is room for, the earlier ones first. */
export const uncrowdedLabels =
  (labels: Label[], theme: Theme, leftEdge = 0): Plot.RenderFunction =>
  (_index, scales, _values, { width }) => {
    const spots = labels.map(({ x, y, text }) => ({ x: scales.x!(x) as number, y: scales.y!(y) as number, text }));
    const taken = spots.map(({ x, y }) => ({ left: x - 2, right: x + 2, y, reach: SIZE / 2 + 2 }));
    const nodes = spots.slice(0, MOST_TRIED).flatMap(({ x, y, text }) => {
      const length = textWidth(text, SIZE);
      const options = [0, -SIZE * 0.7, SIZE * 0.7].flatMap((drop) =>
        [x + GAP, x - GAP - length].map((left) => ({ left, right: left + length, y: y + drop, reach: SIZE + 1 })),
      );
      const free = options.find(
        (box) =>
          box.left >= leftEdge &&
          box.right <= width &&
          !taken.some(
            (other) =>
              box.left < other.right + 3 && other.left < box.right + 3 && Math.abs(box.y - other.y) < other.reach,
          ),
      );
      if (!free) return [];
      taken.push(free);
      const [left, base] = [free.left, free.y + 0.35 * SIZE];
      // A halo of its own, since not every program that opens an export knows paint-order.
      return svg`<text x=${left} y=${base} stroke=${theme.background} stroke-width="3" aria-hidden="true">${text}</text><text x=${left} y=${base}>${text}</text>`;
    });
    return elementOf<SVGElement>(
      svg`<g font-size=${SIZE} text-anchor="start" fill=${theme.text} pointer-events="none">${nodes}</g>`,
    );
  };
