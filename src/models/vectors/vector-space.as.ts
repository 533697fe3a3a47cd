// AssemblyScript. Arguments of type usize are addresses. Vectors are i16 and a multiple of 32 wide, unless said otherwise.

function products(a: usize, b: usize): v128 {
  return i32x4.add(
    i32x4.dot_i16x8_s(v128.load(a), v128.load(b)),
    i32x4.dot_i16x8_s(v128.load(a, 16), v128.load(b, 16)),
  );
}

/** The sums of the first's pairs of lanes, and then of the second's. */
function pairSums(a: v128, b: v128): v128 {
  return i32x4.add(v128.shuffle<i32>(a, b, 0, 2, 4, 6), v128.shuffle<i32>(a, b, 1, 3, 5, 7));
}

export function dot(a: usize, b: usize, width: i32): i32 {
  let sums = i32x4.splat(0);
  for (let at: usize = 0; at < (<usize>width) << 1; at += 32) sums = i32x4.add(sums, products(a + at, b + at));
  sums = pairSums(sums, sums);
  return i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
}

/** The dot products of each row with four `vectors`, since reading the rows is most of the work. `out` is f32, 4 by `rows`. */
export function dotsWithFour(matrix: usize, rows: i32, width: i32, vectors: usize, out: usize): void {
  const stride = (<usize>width) << 1;
  const outStride = (<usize>rows) << 2;
  for (const end = out + outStride; out < end; out += 4, matrix += stride) {
    let a = i32x4.splat(0),
      b = a,
      c = a,
      d = a;
    for (let at: usize = 0; at < stride; at += 32) {
      a = i32x4.add(a, products(matrix + at, vectors + at));
      b = i32x4.add(b, products(matrix + at, vectors + at + stride));
      c = i32x4.add(c, products(matrix + at, vectors + at + 2 * stride));
      d = i32x4.add(d, products(matrix + at, vectors + at + 3 * stride));
    }
    const dots = f32x4.convert_i32x4_s(pairSums(pairSums(a, b), pairSums(c, d)));
    v128.store32_lane(out, dots, 0);
    v128.store32_lane(out + outStride, dots, 1);
    v128.store32_lane(out + 2 * outStride, dots, 2);
    v128.store32_lane(out + 3 * outStride, dots, 3);
  }
}

function addScaled(sums: v128, from: usize, weight: v128): v128 {
  return f32x4.add(sums, f32x4.mul(weight, f32x4.convert_i32x4_s(v128.load16x4_s(from))));
}

/** The sum, in f32, of `count` of the matrix's `rows` times their `weights`. Returns its length. */
export function pool(matrix: usize, width: i32, rows: usize, weights: usize, count: i32, out: usize): f32 {
  const stride = (<usize>width) << 1;
  let squares = f32x4.splat(0);
  for (const end = matrix + stride; matrix < end; matrix += 32, out += 64) {
    let a = f32x4.splat(0),
      b = a,
      c = a,
      d = a;
    for (let at: usize = 0; at < (<usize>count) << 2; at += 4) {
      const from = matrix + load<u32>(rows + at) * stride;
      const weight = v128.load32_splat(weights + at);
      a = addScaled(a, from, weight);
      b = addScaled(b, from + 8, weight);
      c = addScaled(c, from + 16, weight);
      d = addScaled(d, from + 24, weight);
    }
    v128.store(out, a);
    v128.store(out, b, 16);
    v128.store(out, c, 32);
    v128.store(out, d, 48);
    squares = f32x4.add(squares, f32x4.add(f32x4.mul(a, a), f32x4.mul(b, b)));
    squares = f32x4.add(squares, f32x4.add(f32x4.mul(c, c), f32x4.mul(d, d)));
  }
  squares = f32x4.add(squares, v128.shuffle<f32>(squares, squares, 2, 3, 0, 1));
  return sqrt(f32x4.extract_lane(squares, 0) + f32x4.extract_lane(squares, 1));
}

/** Rounds `count` f32 `values`, times `scale`, into `out`. */
export function quantise(values: usize, count: i32, scale: f32, out: usize): void {
  for (const end = values + ((<usize>count) << 2); values < end; values += 16, out += 8) {
    const whole = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(values), f32x4.splat(scale))));
    v128.store64_lane(out, i16x8.narrow_i32x4_s(whole, whole), 0);
  }
}
