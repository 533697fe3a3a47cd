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

/** Sorts in place, and returns the part at the front that holds each value once. */
export function sortDistinct(values: Uint32Array): Uint32Array {
  values.sort();
  let count = 0;
  for (let i = 0; i < values.length; i++) if (!i || values[i] !== values[count - 1]) values[count++] = values[i];
  return values.subarray(0, count);
}

/** The index of the last element of `sorted` that is at most `value`, or the index before `low`. */
export function lastAtMost(sorted: ArrayLike<number>, value: number, low = 0, high = sorted.length): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The indices of the `count` greatest values above `floor`, greatest first; ties go to the lower index. */
export function topIndices(values: ArrayLike<number>, count: number, floor = -Infinity): number[] {
  count = Math.min(count, values.length);
  if (count <= 0) return [];
  const kept = new Uint32Array(Math.min(values.length, 3 * count + 32));
  const sorted = new Float64Array(kept.length);
  let size = 0;
  let bar = floor;
  for (let index = 0; index < values.length; index++) {
    if (values instanceof Float32Array) index = skipAtMost(values, index, bar);
    if (!(values[index] > bar)) continue;
    kept[size++] = index;
    if (size < kept.length) continue;
    for (let i = 0; i < size; i++) sorted[i] = values[kept[i]];
    const cut = sorted.sort()[size - count];
    let ties = lastAtMost(sorted, cut) + 1 - (size - count);
    size = 0;
    for (let i = 0; i < kept.length; i++) {
      if (values[kept[i]] > cut || (values[kept[i]] === cut && ties-- > 0)) kept[size++] = kept[i];
    }
    bar = cut;
  }
  return [...kept.subarray(0, size)].sort((a, b) => values[b] - values[a] || a - b).slice(0, count);
}

/** Apart, so that the engine compiles it for one kind of array: each word of a search sends every cosine through it. */
function skipAtMost(values: Float32Array, index: number, bar: number): number {
  while (index < values.length - 1 && values[index] <= bar) index++;
  return index;
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}
