// AssemblyScript. Arguments of type usize are addresses. Vectors are `width` long, which is a multiple of 4.

/**
 * out = (frequency − mean) · scale, from u32 counts. With a `floor` above 0, a frequency f is first put as
 * √(f + floor) − √(usual + floor).
 */
export function standardise(
  counts: usize,
  usual: usize,
  means: usize,
  scales: usize,
  width: usize,
  length: f32,
  floor: f32,
  out: usize,
): void {
  const perWord = f32x4.splat(1 / length);
  const floors = f32x4.splat(floor);
  for (let at: usize = 0; at < width << 2; at += 16) {
    let value = f32x4.mul(f32x4.convert_i32x4_s(v128.load(counts + at)), perWord);
    if (floor > 0)
      value = f32x4.sub(f32x4.sqrt(f32x4.add(value, floors)), f32x4.sqrt(f32x4.add(v128.load(usual + at), floors)));
    v128.store(out + at, f32x4.mul(f32x4.sub(value, v128.load(means + at)), v128.load(scales + at)));
  }
}

/** Makes a vector `length` long, unless it is zero. */
export function rescale(vector: usize, width: usize, length: f32): void {
  let squares = f32x4.splat(0);
  for (let at: usize = 0; at < width << 2; at += 16) {
    const value = v128.load(vector + at);
    squares = f32x4.add(squares, f32x4.mul(value, value));
  }
  const total =
    f32x4.extract_lane(squares, 0) +
    f32x4.extract_lane(squares, 1) +
    f32x4.extract_lane(squares, 2) +
    f32x4.extract_lane(squares, 3);
  const factor = f32x4.splat(total > 0 ? length / sqrt(total) : 0);
  for (let at: usize = 0; at < width << 2; at += 16) v128.store(vector + at, f32x4.mul(v128.load(vector + at), factor));
}
