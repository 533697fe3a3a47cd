/** The q of each p: the least false discovery rate at which it would count as found (Benjamini and Hochberg 1995). */
export function qValues(pValues: number[]): number[] {
  const order = pValues.map((_, index) => index).sort((a, b) => pValues[b] - pValues[a]);
  const qs = new Array<number>(pValues.length);
  let least = 1;
  order.forEach((index, place) => {
    qs[index] = least = Math.min(least, pValues[index] * (order.length / (order.length - place)));
  });
  return qs;
}

/** Below this, a q is a finding. */
export const SIGNIFICANT = 0.05;
