// AssemblyScript. Arguments of type usize are addresses. Vectors are i16, `stride` bytes apart.

/** The sum of each vector's lanes, in one vector. */
function totals(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = i32x4.add(v128.shuffle<i32>(a, b, 0, 4, 1, 5), v128.shuffle<i32>(a, b, 2, 6, 3, 7));
  const cd = i32x4.add(v128.shuffle<i32>(c, d, 0, 4, 1, 5), v128.shuffle<i32>(c, d, 2, 6, 3, 7));
  return i32x4.add(v128.shuffle<i32>(ab, cd, 0, 1, 4, 5), v128.shuffle<i32>(ab, cd, 2, 3, 6, 7));
}

/** out[query][row] = scale · query · row. Four rows meet two queries at a time, which fills the registers. */
export function products(
  rows: usize,
  rowCount: usize,
  queries: usize,
  queryCount: usize,
  stride: usize,
  scale: f32,
  out: usize,
): void {
  for (let row: usize = 0; row < rowCount; row += 4) {
    const first = rows + row * stride;
    for (let query: usize = 0; query < queryCount; query += 2) {
      let a0 = i32x4.splat(0),
        a1 = a0,
        a2 = a0,
        a3 = a0,
        b0 = a0,
        b1 = a0,
        b2 = a0,
        b3 = a0;
      const from = queries + query * stride;
      for (let at: usize = 0; at < stride; at += 16) {
        const a = v128.load(from + at);
        const b = v128.load(from + stride + at);
        let other = v128.load(first + at);
        a0 = i32x4.add(a0, i32x4.dot_i16x8_s(a, other));
        b0 = i32x4.add(b0, i32x4.dot_i16x8_s(b, other));
        other = v128.load(first + stride + at);
        a1 = i32x4.add(a1, i32x4.dot_i16x8_s(a, other));
        b1 = i32x4.add(b1, i32x4.dot_i16x8_s(b, other));
        other = v128.load(first + 2 * stride + at);
        a2 = i32x4.add(a2, i32x4.dot_i16x8_s(a, other));
        b2 = i32x4.add(b2, i32x4.dot_i16x8_s(b, other));
        other = v128.load(first + 3 * stride + at);
        a3 = i32x4.add(a3, i32x4.dot_i16x8_s(a, other));
        b3 = i32x4.add(b3, i32x4.dot_i16x8_s(b, other));
      }
      const to = out + 4 * (query * rowCount + row);
      v128.store(to, f32x4.mul(f32x4.convert_i32x4_s(totals(a0, a1, a2, a3)), f32x4.splat(scale)));
      v128.store(to + 4 * rowCount, f32x4.mul(f32x4.convert_i32x4_s(totals(b0, b1, b2, b3)), f32x4.splat(scale)));
    }
  }
}

/** Rounds `width` f32 values, times `scale`, to i16. */
export function quantise(from: usize, width: usize, scale: f32, to: usize): void {
  for (let at: usize = 0; at < width; at += 8) {
    const low = f32x4.nearest(f32x4.mul(v128.load(from + 4 * at), f32x4.splat(scale)));
    const high = f32x4.nearest(f32x4.mul(v128.load(from + 4 * at, 16), f32x4.splat(scale)));
    v128.store(to + 2 * at, i16x8.narrow_i32x4_s(i32x4.trunc_sat_f32x4_s(low), i32x4.trunc_sat_f32x4_s(high)));
  }
}
