import { timeOf, yearAt } from '../../../numeric/years';
import type { Side, Years } from '../comparison/timeline';

/**
 * The years of the two language models that a text meets. With 20 years, as in Appendix F, periods of 12 years move in
 * steps of 4: a text of 1968–71 meets 1952–63 and 1976–87. Other windows scale this, and no period leaves the window.
 */
export function periodsOf(year: number, window: number): Record<Side, Years> {
  const gap = Math.round(window / 5);
  const step = Math.max(1, gap);
  const length = Math.min(Math.round(0.6 * window), window - gap - step + 1);
  const from = Math.floor(timeOf(year) / step) * step;
  const to = from + step - 1;
  return {
    past: { from: yearAt(from - gap - length), to: yearAt(from - gap - 1) },
    future: { from: yearAt(to + gap + 1), to: yearAt(to + gap + length) },
  };
}
