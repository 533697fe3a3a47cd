/** Anything quicker is begun without a word. */
const WORTH_SAYING_SECONDS = 20;

/** `about 3 minutes`, for work that grows as the square of its input; null where it is soon done. */
export function estimateOf(seconds: number): string | null {
  if (seconds < WORTH_SAYING_SECONDS) return null;
  if (seconds < 55) return `about ${10 * Math.round(seconds / 10)} seconds`;
  const [count, unit] = seconds < 5400 ? [Math.round(seconds / 60), 'minute'] : [Math.round(seconds / 3600), 'hour'];
  return count === 1 ? 'about a minute' : `about ${count} ${unit}s`;
}
