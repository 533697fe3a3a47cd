import { html } from 'lit';

interface SparklineOptions {
  /** For screen readers. */
  label: string;
  /** Where the values are unevenly spaced, such as their years. */
  x?: readonly number[];
  /** A CSS colour, such as `var(--warm)`. */
  colour?: string;
  width?: number;
  height?: number;
}

/** A word-sized chart whose scale includes zero. An unknown value leaves a gap. */
export function sparkline(values: readonly (number | null)[], options: SparklineOptions) {
  const { label, x = values.map((_, index) => index), colour = 'var(--series-0)', width = 96, height = 20 } = options;
  const least = values.reduce<number>((low, value) => Math.min(low, value ?? 0), 0);
  const most = values.reduce<number>((high, value) => Math.max(high, value ?? 0), 0);
  const across = (index: number) => (1 + ((width - 2) * (x[index] - x[0])) / (x[x.length - 1] - x[0] || 1)).toFixed(1);
  const up = (value: number) => (height - 1 - ((height - 2) * (value - least)) / (most - least || 1)).toFixed(1);
  const steps = values.map((value, index) => {
    if (value === null) return '';
    const point = `${across(index)},${up(value)}`;
    return typeof values[index - 1] === 'number' ? `L${point}` : `M${point}h0`;
  });
  return html`<svg class="sparkline" role="img" aria-label=${label} width=${width} height=${height} .style=${`color: ${colour}`}>
    <path d=${steps.join('')} />
  </svg>`;
}
