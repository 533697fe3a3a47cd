const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** On the screen: the middle of each dot and bar, and each corner of a line. */
function pointsOf(plot: SVGSVGElement): { x: number; y: number }[] {
  const shapes = plot.querySelectorAll<SVGGraphicsElement>('g > circle, g > rect, [aria-label="line"] > path');
  const points = [...shapes].flatMap((shape) => {
    const { x, y, width, height } = shape.getBoundingClientRect();
    const corners = shape.getAttribute('d')?.matchAll(/([-\d.]+),([-\d.]+)/g);
    if (!corners) return { x: x + width / 2, y: y + height / 2 };
    const toScreen = shape.getScreenCTM()!;
    return [...corners].map(([, across, down]) => new DOMPoint(Number(across), Number(down)).matrixTransform(toScreen));
  });
  // A line may have a dot at each corner.
  return [...new Map(points.map((point) => [[point.x, point.y].map(Math.round).join(), point])).values()];
}

/** Plot's tips answer only to a pointer, so the arrow keys move one from mark to mark. */
export class KeyPointer {
  private at = -1;

  /** Says whether the key was one of its own. */
  move(plot: SVGSVGElement, key: string): boolean {
    const points = STEPS[key] ? pointsOf(plot) : [];
    if (!points.length) return false;
    this.at = Math.max(0, Math.min(this.at + STEPS[key], points.length - 1));
    plot.dispatchEvent(new PointerEvent('pointermove', { clientX: points[this.at].x, clientY: points[this.at].y }));
    return true;
  }

  leave(plot?: SVGSVGElement): void {
    plot?.dispatchEvent(new PointerEvent('pointerleave', { pointerType: 'mouse' }));
  }
}
