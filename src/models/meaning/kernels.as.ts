// AssemblyScript. Arguments of type usize are addresses. A matrix is i8, row by row, and a multiple of 16 wide.

function total(lanes: v128): f32 {
  return (
    f32x4.extract_lane(lanes, 0) +
    f32x4.extract_lane(lanes, 1) +
    f32x4.extract_lane(lanes, 2) +
    f32x4.extract_lane(lanes, 3)
  );
}

/** The dot product of `probe`, which is i16, with each of `count` rows: those listed at `rows`, or with 0 the first. */
export function dots(
  matrix: usize,
  width: usize,
  rows: usize,
  count: usize,
  probe: usize,
  scale: f32,
  out: usize,
): void {
  for (let index: usize = 0; index < count; index++) {
    const row = matrix + width * (rows ? <usize>load<u32>(rows + (index << 2)) : index);
    let low = i32x4.splat(0);
    let high = low;
    for (let at: usize = 0; at < width; at += 16) {
      low = i32x4.add(low, i32x4.dot_i16x8_s(v128.load8x8_s(row + at, 0), v128.load(probe + (at << 1), 0)));
      high = i32x4.add(high, i32x4.dot_i16x8_s(v128.load8x8_s(row + at, 8), v128.load(probe + (at << 1), 16)));
    }
    store<f32>(out + (index << 2), scale * total(f32x4.convert_i32x4_s(i32x4.add(low, high))));
  }
}

/** sum += weight · row, where `sum` is i32. A weight is under 256 and a row's values under 128, so i16 holds their products. */
export function add(row: usize, width: usize, weight: i16, sum: usize): void {
  const weights = i16x8.splat(weight);
  for (const end = row + width; row < end; row += 8, sum += 32) {
    const products = i16x8.mul(v128.load8x8_s(row), weights);
    v128.store(sum, i32x4.add(v128.load(sum, 0), i32x4.extend_low_i16x8_s(products)), 0);
    v128.store(sum, i32x4.add(v128.load(sum, 16), i32x4.extend_high_i16x8_s(products)), 16);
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
