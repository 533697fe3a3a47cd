/** Below this, a q is a finding. */
export const SIGNIFICANT = 0.05;

function benjaminiHochberg(pValues: number[]): number[] {
  const order = pValues.map((_, index) => index).sort((a, b) => pValues[b] - pValues[a]);
  const qs = new Array<number>(pValues.length);
  let least = 1;
  order.forEach((index, place) => {
    qs[index] = least = Math.min(least, pValues[index] * (order.length / (order.length - place)));
  });
  return qs;
}

/**
 * Each p corrected for the false discovery rate, in the two stages of Benjamini, Krieger and Yekutieli (2006): what
 * the first stage finds is not counted among the possible false alarms of the second. No q is below its p.
 */
export function qValues(pValues: number[]): number[] {
  const first = benjaminiHochberg(pValues).map((q) => q * (1 + SIGNIFICANT));
  const unfound = first.filter((q) => q > SIGNIFICANT).length || first.length;
  return first.map((q, index) => Math.min(1, Math.max(pValues[index], (q * unfound) / first.length)));
}
