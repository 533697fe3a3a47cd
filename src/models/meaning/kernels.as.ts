// AssemblyScript. Arguments of type usize are addresses. A matrix is i8, row by row, and a multiple of 16 wide.

function total(lanes: v128): f32 {
  return (
    f32x4.extract_lane(lanes, 0) +
    f32x4.extract_lane(lanes, 1) +
    f32x4.extract_lane(lanes, 2) +
    f32x4.extract_lane(lanes, 3)
  );
}

/** The dot product of `query`, which is i16, with each of `count` rows: those listed at `rows`, or with 0 the first. */
export function dots(
  matrix: usize,
  width: usize,
  rows: usize,
  count: usize,
  query: usize,
  scale: f32,
  out: usize,
): void {
  for (let index: usize = 0; index < count; index++) {
    const row = matrix + width * (rows ? <usize>load<u32>(rows + (index << 2)) : index);
    let low = i32x4.splat(0);
    let high = low;
    for (let at: usize = 0; at < width; at += 16) {
      low = i32x4.add(low, i32x4.dot_i16x8_s(v128.load8x8_s(row + at, 0), v128.load(query + (at << 1), 0)));
      high = i32x4.add(high, i32x4.dot_i16x8_s(v128.load8x8_s(row + at, 8), v128.load(query + (at << 1), 16)));
    }
    store<f32>(out + (index << 2), scale * total(f32x4.convert_i32x4_s(i32x4.add(low, high))));
  }
}

/** Adds weighted rows to `sum`, which is i32. Each of `count` entries holds a row above a byte of weight. */
export function add(matrix: usize, width: usize, entries: usize, count: usize, sum: usize): void {
  for (let at: usize = 0; at < width; at += 16, sum += 64) {
    let s0 = v128.load(sum, 0),
      s1 = v128.load(sum, 16),
      s2 = v128.load(sum, 32),
      s3 = v128.load(sum, 48);
    for (let entry = entries; entry < entries + (count << 2); entry += 4) {
      const from = matrix + width * <usize>(load<u32>(entry) >> 8) + at;
      // A weight is under 256 and a value under 128, so i16 holds their product.
      const weight = i16x8.splat(load<u8>(entry));
      const low = i16x8.mul(v128.load8x8_s(from, 0), weight);
      const high = i16x8.mul(v128.load8x8_s(from, 8), weight);
      s0 = i32x4.add(s0, i32x4.extend_low_i16x8_s(low));
      s1 = i32x4.add(s1, i32x4.extend_high_i16x8_s(low));
      s2 = i32x4.add(s2, i32x4.extend_low_i16x8_s(high));
      s3 = i32x4.add(s3, i32x4.extend_high_i16x8_s(high));
    }
    v128.store(sum, s0, 0);
    v128.store(sum, s1, 16);
    v128.store(sum, s2, 32);
    v128.store(sum, s3, 48);
  }
}

/** The cosine of sum − count · mean with a unit vector. `mean` and `direction` are f32. */
export function cosine(sum: usize, width: usize, count: f32, mean: usize, direction: usize): f32 {
  const counts = f32x4.splat(count);
  let along = f32x4.splat(0);
  let squares = along;
  for (let at: usize = 0; at < width << 2; at += 16) {
    const values = f32x4.sub(f32x4.convert_i32x4_s(v128.load(sum + at)), f32x4.mul(counts, v128.load(mean + at)));
    along = f32x4.add(along, f32x4.mul(values, v128.load(direction + at)));
    squares = f32x4.add(squares, f32x4.mul(values, values));
  }
  return total(along) / sqrt<f32>(total(squares) + 1);
}
