// AssemblyScript. Arguments of type usize are addresses. Matrices are f32, row by row, and a multiple of 32 wide.

/** out = A · dense, for A in compressed rows. With `columns` zero, A is dense too and `bounds` is its width. */
export function multiply(
  bounds: usize,
  columns: usize,
  values: usize,
  rows: i32,
  dense: usize,
  width: i32,
  out: usize,
): void {
  const stride = (<usize>width) << 2;
  for (let row = 0; row < rows; row++) {
    const first = columns ? load<u32>(bounds + ((<usize>row) << 2)) : <u32>bounds * row;
    const end = columns ? load<u32>(bounds + ((<usize>row) << 2), 4) : first + <u32>bounds;
    for (let block: usize = 0; block < stride; block += 128) {
      let s0 = f32x4.splat(0),
        s1 = s0,
        s2 = s0,
        s3 = s0,
        s4 = s0,
        s5 = s0,
        s6 = s0,
        s7 = s0;
      for (let entry = first; entry < end; entry++) {
        const column = columns ? load<u32>(columns + ((<usize>entry) << 2)) : entry - first;
        const value = v128.load32_splat(values + ((<usize>entry) << 2));
        const from = dense + column * stride + block;
        s0 = f32x4.add(s0, f32x4.mul(value, v128.load(from, 0)));
        s1 = f32x4.add(s1, f32x4.mul(value, v128.load(from, 16)));
        s2 = f32x4.add(s2, f32x4.mul(value, v128.load(from, 32)));
        s3 = f32x4.add(s3, f32x4.mul(value, v128.load(from, 48)));
        s4 = f32x4.add(s4, f32x4.mul(value, v128.load(from, 64)));
        s5 = f32x4.add(s5, f32x4.mul(value, v128.load(from, 80)));
        s6 = f32x4.add(s6, f32x4.mul(value, v128.load(from, 96)));
        s7 = f32x4.add(s7, f32x4.mul(value, v128.load(from, 112)));
      }
      const to = out + row * stride + block;
      v128.store(to, s0, 0);
      v128.store(to, s1, 16);
      v128.store(to, s2, 32);
      v128.store(to, s3, 48);
      v128.store(to, s4, 64);
      v128.store(to, s5, 80);
      v128.store(to, s6, 96);
      v128.store(to, s7, 112);
    }
  }
}

export function transpose(matrix: usize, rows: i32, width: i32, out: usize): void {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < width; column++) {
      store<f32>(
        out + ((<usize>(column * rows + row)) << 2),
        load<f32>(matrix + ((<usize>(row * width + column)) << 2)),
      );
    }
  }
}

function total(lanes: v128): f32 {
  return (
    f32x4.extract_lane(lanes, 0) +
    f32x4.extract_lane(lanes, 1) +
    f32x4.extract_lane(lanes, 2) +
    f32x4.extract_lane(lanes, 3)
  );
}

export function dot(a: usize, b: usize, width: i32): f32 {
  let s0 = f32x4.splat(0),
    s1 = s0,
    s2 = s0,
    s3 = s0;
  for (const end = a + ((<usize>width) << 2); a < end; a += 64, b += 64) {
    s0 = f32x4.add(s0, f32x4.mul(v128.load(a, 0), v128.load(b, 0)));
    s1 = f32x4.add(s1, f32x4.mul(v128.load(a, 16), v128.load(b, 16)));
    s2 = f32x4.add(s2, f32x4.mul(v128.load(a, 32), v128.load(b, 32)));
    s3 = f32x4.add(s3, f32x4.mul(v128.load(a, 48), v128.load(b, 48)));
  }
  return total(f32x4.add(f32x4.add(s0, s1), f32x4.add(s2, s3)));
}
