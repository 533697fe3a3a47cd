import type * as Plot from '@observablehq/plot';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** On the screen: the middle of each dot and bar, and each corner of a line. */
function pointsOf(plot: SVGSVGElement): { x: number; y: number }[] {
  return [...plot.querySelectorAll<SVGGraphicsElement>('circle, rect, [aria-label="line"] path')].flatMap((shape) => {
    const { x, y, width, height } = shape.getBoundingClientRect();
    const corners = shape.getAttribute('d')?.matchAll(/([-\d.]+),([-\d.]+)/g);
    if (!corners) return { x: x + width / 2, y: y + height / 2 };
    const toScreen = shape.getScreenCTM()!;
    return [...corners].map(([, across, down]) => new DOMPoint(Number(across), Number(down)).matrixTransform(toScreen));
  });
}

/** Plot's tips answer only to a pointer, so the arrow keys move one from mark to mark. */
export class KeyPointer {
  private at = -1;

  /** Says whether the key was one of its own. */
  move(plot: SVGSVGElement & Plot.Plot, key: string): boolean {
    const step = STEPS[key];
    if (!step) return false;
    const points = pointsOf(plot);
    const before: unknown = plot.value;
    this.at = Math.min(this.at, points.length - 1);
    while (points[this.at + step]) {
      const { x, y } = points[(this.at += step)];
      plot.dispatchEvent(new PointerEvent('pointermove', { clientX: x, clientY: y }));
      if (plot.value !== null && plot.value !== before) break;
    }
    return true;
  }

  leave(plot?: SVGSVGElement): void {
    plot?.dispatchEvent(new PointerEvent('pointerleave', { pointerType: 'mouse' }));
  }
}
