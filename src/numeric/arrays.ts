export type NumberArray = Uint8Array | Uint16Array | Uint32Array | Int32Array | Float32Array | Float64Array;

/** `array` itself if it holds `length` elements, else a longer copy with room to grow. */
export function withRoom<T extends NumberArray>(array: T, length: number): T {
  if (length <= array.length) return array;
  const grown = new (array.constructor as new (length: number) => T)(Math.max(length, array.length * 2));
  grown.set(array);
  return grown;
}

export function concatenate<T extends NumberArray>(
  type: new (length: number) => T,
  arrays: readonly ArrayLike<number>[],
): T {
  const whole = new type(arrays.reduce((sum, array) => sum + array.length, 0));
  let offset = 0;
  for (const array of arrays) {
    whole.set(array, offset);
    offset += array.length;
  }
  return whole;
}

/** The index of the last element of `sorted` that is at most `value`, or -1. */
export function lastAtMost(sorted: ArrayLike<number>, value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The indices of the `count` greatest values above `floor`, greatest first; ties go to the lower index. */
export function topIndices(values: ArrayLike<number>, count: number, floor = -Infinity): number[] {
  if (count <= 0) return [];
  const kept: number[] = [];
  const trim = () => {
    kept.sort((a, b) => values[b] - values[a] || a - b);
    if (kept.length < count) return floor;
    kept.length = count;
    return values[kept[count - 1]];
  };
  let bar = floor;
  for (let index = 0; index < values.length; index++) {
    if (values[index] > bar && kept.push(index) >= 2 * count + 32) bar = trim();
  }
  trim();
  return kept;
}
